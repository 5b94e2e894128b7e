import { inject, injectable } from 'inversify';
import { Spreadable } from '../../core/spreadable.js';
import type { PhraseKey } from '../../wording/keys.js';
import { Wording } from '../../wording/wording.js';
import { checkInjected } from '../built-in.js';
import { Peg, nounOf } from '../peg/peg.js';
import { Rules } from '../rules.js';
import type { Mark } from './scoring.js';

/** What the built-ins share: replies are made of marks, which the config names. */
@injectable()
export abstract class LabelledFeedback extends Spreadable {
  constructor(
    @inject(Rules) protected readonly rules: Rules,
    @inject(Peg) protected readonly peg: Peg,
    @inject(Wording) protected readonly wording: Wording,
  ) {
    super();
    checkInjected(this, rules);
  }

  protected labelOf(mark: Mark): string {
    return this.wording.name(this.rules.feedbackLabels[mark]);
  }

  protected explainMarks(order: PhraseKey): string {
    const { peg, wording } = this;
    return [
      wording.say('explainExact', { ...nounOf(peg, wording), label: this.labelOf('exact') }),
      wording.say('explainPartial', { ...nounOf(peg, wording), label: this.labelOf('partial') }),
      wording.say(order),
    ].join('\n');
  }
}
