import { inject, injectable } from 'inversify';
import { Spreadable } from '../../core/spreadable.js';
import { Wording } from '../../wording/wording.js';
import { type BuiltIns, checkInjected } from '../built-in.js';
import { type Code, type Row, sameCode } from '../code.js';
import { Feedback, fits } from '../feedback/feedback.js';
import { joinLabels } from '../rules.js';
import type { ErrorChecker } from './error-checker.js';
import { HardErrorChecker } from './hard-mode.js';
import { StandardErrorChecker } from './standard.js';

/** Also refuses a guess that the earlier replies have ruled out. */
@injectable()
export class StrictErrorChecker extends Spreadable implements ErrorChecker {
  static readonly summary: string = 'every guess must also fit the earlier replies';
  static readonly stacks: boolean = true;

  constructor(
    @inject(StandardErrorChecker) readonly base: ErrorChecker,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
    checkInjected(this, base);
  }

  checkSecret(code: Code): string | undefined {
    return this.base.checkSecret(code);
  }

  checkGuess(code: Code, history: readonly Row[]): string | undefined {
    return this.base.checkGuess(code, history) || this.checkAgainst(code, history);
  }

  explain(): string {
    return [this.base.explain?.(), this.wording.say('ruleStrict')].filter(Boolean).join('\n');
  }

  rulesLabel(): string {
    return joinLabels(this.base.rulesLabel?.(), 'strict');
  }

  private checkAgainst(code: Code, history: readonly Row[]): string | undefined {
    const played = history.findIndex(({ guess }) => sameCode(guess, code));
    if (played >= 0) return this.wording.say('guessPlayed', { row: played + 1 });
    const clash = history.findIndex((row) => !fits(this.feedback, code, row));
    return clash < 0 ? undefined : this.wording.say('guessDoesNotFit', { row: clash + 1 });
  }
}

export const ERROR_CHECKERS: BuiltIns<ErrorChecker> = {
  standard: StandardErrorChecker,
  strict: StrictErrorChecker,
  hard: HardErrorChecker,
};
