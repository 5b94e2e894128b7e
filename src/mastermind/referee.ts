import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { counted } from '../core/text.js';
import type { Code, Row } from './code.js';
import { ErrorChecker } from './error-checker.js';
import { Line } from './line.js';
import { Rules } from './rules.js';

/** A row as a player types it, or as a program holds it. */
export type CodeInput = string | Code;

/** Turns input into a legal row, or says why not. Every code passes through here. */
@injectable()
export class Referee {
  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Line) private readonly line: Line,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
  ) {}

  readGuess(input: CodeInput, history: readonly Row[]): Result<Code> {
    return this.read(input, (code) => this.checker.checkGuess(code, history));
  }

  readSecret(input: CodeInput): Result<Code> {
    return this.read(input, (code) => this.checker.checkSecret(code));
  }

  private read(input: CodeInput, check: (code: Code) => string | undefined): Result<Code> {
    const parsed = typeof input === 'string' ? this.line.parse(input) : ok([...input]);
    if (!parsed.ok) return parsed;
    const fault = this.checkShape(parsed.value) ?? check(parsed.value);
    return fault ? fail(fault) : parsed;
  }

  private checkShape(code: Code): string | undefined {
    const { pegs, colours } = this.rules;
    if (code.length !== pegs) {
      return `A row needs ${counted(pegs, 'peg')}, and that has ${code.length || 'none'}.`;
    }
    const stray = code.findIndex((index) => !Number.isInteger(index) || !colours[index]);
    return stray < 0 ? undefined : `Peg ${stray + 1} is not in the palette.`;
  }
}
