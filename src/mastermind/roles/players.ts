import type { Result } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import type { Code, Row } from '../../parts/code.js';

/** The computer as maker of the code. A new one is made for each round. */
export interface Codemaker {
  makeSecret(): Result<Code> | Promise<Result<Code>>;
  /** For a maker that does not commit: the secret, fitting `history`, to score `guess` against. */
  dodge?(guess: Code, history: readonly Row[]): Code | Promise<Code>;
  /** Whether nobody can know its secrets in advance. */
  isFair?(): boolean;
  /** Why it cannot play by these rules. */
  refusal?(): string | undefined;
}
export const Codemaker: Token<Codemaker> = token('Codemaker');

/** The computer as breaker of the code. It sees the history and never the secret. */
export interface Codebreaker {
  /** `guessesLeft` is missing in an analysis, which has no limit. */
  nextGuess(history: readonly Row[], guessesLeft?: number): Result<Code> | Promise<Result<Code>>;
  /** What an analysis calls it. */
  strategyName?(): string;
  /** Why it cannot play by these rules. */
  refusal?(): string | undefined;
}
export const Codebreaker: Token<Codebreaker> = token('Codebreaker');
