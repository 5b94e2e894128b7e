import type { Result } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import type { Code } from '../code.js';

/** How a row is typed and written. `parse` reads back whatever `format` writes. */
export interface Line {
  /** Finds the pegs. Whether they make a legal row is for the ErrorChecker to say. */
  parse(text: string): Result<Code>;
  format(code: Code): string;
}
export const Line: Token<Line> = token('Line');
