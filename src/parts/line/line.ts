import type { Result } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import type { Code } from '../code.js';

/** How a row is typed and written. `parse` reads back whatever `format` writes. */
export interface Line {
  /** Only finds the pegs. The Round checks their number, and the ErrorChecker all else. */
  parse(text: string): Result<Code>;
  format(code: Code): string;
}
export const Line: Token<Line> = token('Line');
