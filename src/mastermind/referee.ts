import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import type { Code, Row } from '../parts/code.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Line } from '../parts/line/line.js';
import { Rules } from '../parts/rules.js';
import { Wording } from '../wording/wording.js';

/** A row as a player types it, or as a program holds it. */
export type CodeInput = string | Code;

/** Turns input into a legal row, or says why not. Every code passes through here. */
@injectable()
export class Referee {
  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Line) private readonly line: Line,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  readGuess(input: CodeInput, history: readonly Row[]): Result<Code> {
    return this.read(input, (code) => this.checker.checkGuess(code, history));
  }

  /** With `isWatched` the breaker sees a refusal too, so it names the rules and no peg. */
  readSecret(input: CodeInput, isWatched: boolean = false): Result<Code> {
    const { checker, wording } = this;
    if (isWatched && !this.readPegs(input).ok) return fail(wording.say('secretUnreadable'));
    return this.read(input, (code) => {
      const reason = checker.checkSecret(code);
      return reason && isWatched
        ? wording.say('secretRefused', { rules: checker.explain?.() ?? '' }).trim()
        : reason;
    });
  }

  /** Any number of pegs, under no rule but the palette. */
  readPegs(input: CodeInput): Result<Code> {
    const parsed = typeof input === 'string' ? this.line.parse(input) : ok([...input]);
    const fault = parsed.ok && this.checkPalette(parsed.value);
    return fault ? fail(fault) : parsed;
  }

  private read(input: CodeInput, check: (code: Code) => string | undefined): Result<Code> {
    const parsed = typeof input === 'string' ? this.line.parse(input) : ok([...input]);
    if (!parsed.ok) return parsed;
    const fault = this.checkShape(parsed.value) ?? check(parsed.value);
    return fault ? fail(fault) : parsed;
  }

  private checkShape(code: Code): string | undefined {
    const { pegs } = this.rules;
    if (code.length !== pegs) {
      const refusal = code.length > 0 ? 'wrongLength' : 'emptyRow';
      return this.wording.say(refusal, { count: pegs, typed: code.length });
    }
    return this.checkPalette(code);
  }

  private checkPalette(code: Code): string | undefined {
    const stray = code.findIndex((index) => !Number.isInteger(index) || !this.rules.colours[index]);
    return stray < 0 ? undefined : this.wording.say('notInPalette', { place: stray + 1 });
  }
}
