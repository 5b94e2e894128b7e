import { type Token, token } from '../../core/token.js';
import type { Code, Row } from '../code.js';

/**
 * What is a legal row. Each check gets a code of the right length and palette, and returns why it
 * is refused, or `undefined` to accept it.
 */
export interface ErrorChecker {
  checkSecret(code: Code): string | undefined;
  checkGuess(code: Code, history: readonly Row[]): string | undefined;
  /** These rules, for the instructions. */
  explain?(): string;
  /** What these rules add to the label that statistics are kept under. */
  rulesLabel?(): string;
}
export const ErrorChecker: Token<ErrorChecker> = token('ErrorChecker');
