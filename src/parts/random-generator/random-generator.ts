import { type Token, token } from '../../core/token.js';

export interface RandomGenerator {
  /** A whole number from 0 to `bound` − 1. */
  nextInt(bound: number): number;
  /** A secret as it is typed, to use in place of a drawn one. */
  nextSecret?(): string | undefined;
  /** Whether nobody can know its numbers in advance. Only then do its rounds set records. */
  isFair?(): boolean;
}
export const RandomGenerator: Token<RandomGenerator> = token('RandomGenerator');
