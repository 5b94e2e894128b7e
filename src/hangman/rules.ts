import { type Token, token } from '../core/token.js';
import type { Difficulty } from './difficulty.js';

export interface HangmanRules {
  readonly misses: number;
  readonly difficulty: Difficulty;
  /** The path of a word list to use, all of it, in place of the shipped one. */
  readonly words?: string;
}
export const HangmanRules: Token<HangmanRules> = token('HangmanRules');
