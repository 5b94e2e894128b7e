import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import { type Code, drawCode } from '../../parts/code.js';
import { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { Rules } from '../../parts/rules.js';
import { Wording } from '../../wording/wording.js';
import type { Codemaker } from './players.js';

const MAX_DRAWS = 100_000;

@injectable()
export class RandomCodemaker extends Spreadable implements Codemaker {
  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
  }

  makeSecret(): Result<Code> {
    const { pegs, colours, repeats, listed } = this.rules;
    if (listed) return this.drawFrom(listed.secrets);
    let reason: string | undefined;
    for (let draw = 0; draw < MAX_DRAWS; draw++) {
      const secret = drawCode(this.random, pegs, colours.length, repeats !== true);
      reason = this.checker.checkSecret(secret);
      if (!reason) return ok(secret);
    }
    return fail(this.wording.say('noSecretDrawn', { count: MAX_DRAWS, reason: reason! }));
  }

  isFair(): boolean {
    return this.random.isFair?.() ?? false;
  }

  private drawFrom(listed: readonly Code[]): Result<Code> {
    const legal = listed.filter((code) => !this.checker.checkSecret(code));
    if (legal.length > 0) return ok(legal[this.random.nextInt(legal.length)]!);
    return fail(
      this.wording.say('noListedSecret', { reason: this.checker.checkSecret(listed[0]!)! }),
    );
  }
}
