import { SetupError } from '../../core/errors.js';
import { isCount } from '../../core/lists.js';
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

/** `nextInt`, checked, because a wrong number would fail far from its cause. */
export function drawIndex(random: RandomGenerator, bound: number): number {
  const index = random.nextInt(bound);
  if (isCount(index) && index < bound) return index;
  throw new SetupError(
    `The RandomGenerator's nextInt(${bound}) gave ${String(index)}. It must give a whole number from 0 to ${bound - 1}.`,
  );
}
