import { injectFromBase, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import { narrowed } from '../../core/text.js';
import type { Code } from '../code.js';
import type { Feedback } from './feedback.js';
import { LabelledFeedback } from './labelled-feedback.js';
import { type Mark, packMarks, scoreByPosition, unpackMarks } from './scoring.js';

const WRITTEN: Readonly<Record<Mark, string>> = { exact: 'x', partial: 'o', none: '.' };

@injectable()
@injectFromBase()
export class PositionalFeedback extends LabelledFeedback implements Feedback {
  static readonly summary: string = 'a mark for each peg';
  readonly replyShape: Feedback['replyShape'] = 'positions';

  score(secret: Code, guess: Code): number {
    return scoreByPosition(secret, guess);
  }

  describe(reply: number): string {
    if (reply === 0) return this.labelOf('none');
    return this.marks(reply)
      .map((mark) => (mark === 'none' ? '-' : this.labelOf(mark)))
      .join(' ');
  }

  write(reply: number): string {
    return this.marks(reply)
      .map((mark) => WRITTEN[mark])
      .join('');
  }

  read(text: string): Result<number> {
    const signs = narrowed(text).toLowerCase().replace(/[\s,]/g, '');
    if (signs === '0') return ok(0);
    if (signs.length !== this.rules.pegs || !/^[xo.]+$/.test(signs))
      return fail(this.wording.say('replyNotPositions'));
    const toMark = (sign: string): Mark =>
      sign === WRITTEN.exact ? 'exact' : sign === WRITTEN.partial ? 'partial' : 'none';
    return ok(packMarks([...signs].map(toMark)));
  }

  explain(): string {
    return this.explainMarks('explainPositional');
  }

  marks(reply: number): Mark[] {
    return unpackMarks(reply, this.rules.pegs);
  }

  rulesLabel(): string {
    return 'positional';
  }
}
