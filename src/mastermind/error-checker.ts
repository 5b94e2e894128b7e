import { inject, injectable } from 'inversify';
import { type Token, token } from '../core/token.js';
import { type Code, type Row, repeatedColour, sameCode } from './code.js';
import { Feedback, fits } from './feedback.js';
import { Peg } from './peg.js';
import { Rules } from './rules.js';

/**
 * What is a legal row. Each method gets a code of the right length and palette, and returns why
 * it is refused, or `undefined` to accept it.
 */
export interface ErrorChecker {
  checkSecret(code: Code): string | undefined;
  checkGuess(code: Code, history: readonly Row[]): string | undefined;
}
export const ErrorChecker: Token<ErrorChecker> = token('ErrorChecker');

export function startsWithZero(code: Code, peg: Peg): boolean {
  return peg.faces[code[0]!]?.key === '0';
}

@injectable()
export class StandardErrorChecker implements ErrorChecker {
  private readonly excluded: ReadonlySet<string>;

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
  ) {
    this.excluded = new Set(rules.exclude.map(String));
  }

  checkSecret(code: Code): string | undefined {
    if (!this.rules.leadingZero && startsWithZero(code, this.peg)) {
      return 'The secret may not start with 0.';
    }
    if (this.excluded.size > 0 && this.excluded.has(String(code))) {
      return 'The rules exclude that code as a secret.';
    }
    return this.rules.repeats === true ? undefined : this.checkRepeats(code, 'the secret');
  }

  checkGuess(code: Code): string | undefined {
    return this.rules.repeats === false ? this.checkRepeats(code, 'a guess') : undefined;
  }

  private checkRepeats(code: Code, what: string): string | undefined {
    const colour = repeatedColour(code);
    if (colour === undefined) return undefined;
    const { faces, noun } = this.peg;
    return `${faces[colour]!.name} repeats, and ${what} may use each ${noun} only once.`;
  }
}

/** Also refuses a guess that the earlier replies have ruled out. */
@injectable()
export class StrictErrorChecker implements ErrorChecker {
  constructor(
    @inject(StandardErrorChecker) private readonly standard: StandardErrorChecker,
    @inject(Feedback) private readonly feedback: Feedback,
  ) {}

  checkSecret(code: Code): string | undefined {
    return this.standard.checkSecret(code);
  }

  checkGuess(code: Code, history: readonly Row[]): string | undefined {
    return this.standard.checkGuess(code) ?? this.checkAgainst(code, history);
  }

  private checkAgainst(code: Code, history: readonly Row[]): string | undefined {
    const played = history.findIndex(({ guess }) => sameCode(guess, code));
    if (played >= 0) return `You played that in row ${played + 1}, so it cannot be the secret.`;
    const clash = history.findIndex((row) => !fits(this.feedback, code, row));
    if (clash < 0) return undefined;
    return `That cannot be the secret: it does not fit the reply in row ${clash + 1}.`;
  }
}

export const ERROR_CHECKERS = { standard: StandardErrorChecker, strict: StrictErrorChecker };
