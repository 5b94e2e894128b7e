import { inject, injectFromBase, injectable } from 'inversify';
import type { Result } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { Code } from './code.js';
import { parseCode } from './parse-code.js';
import { Peg } from './peg.js';
import { Rules } from './rules.js';

/** How a row is typed and written. `parse` reads back whatever `format` writes. */
export interface Line {
  /** Finds the pegs. Whether they make a legal row is for the ErrorChecker to say. */
  parse(text: string): Result<Code>;
  format(code: Code): string;
}
export const Line: Token<Line> = token('Line');

@injectable()
export class LettersLine implements Line {
  constructor(
    @inject(Rules) private readonly rules: Pick<Rules, 'pegs'>,
    @inject(Peg) protected readonly peg: Peg,
  ) {}

  parse(text: string): Result<Code> {
    return parseCode(text, this.peg, this.rules.pegs);
  }

  format(code: Code): string {
    return code
      .map((index) => this.peg.faces[index]!)
      .map(({ name, symbol, key }) => (symbol === name ? symbol : key))
      .join('');
  }
}

@injectFromBase()
@injectable()
export class WordsLine extends LettersLine {
  override format(code: Code): string {
    const separator = this.peg.faces.some(({ name }) => /\s/.test(name)) ? ', ' : ' ';
    return code.map((index) => this.peg.faces[index]!.name).join(separator);
  }
}

export const LINES = { letters: LettersLine, words: WordsLine };
