import { createHash, randomInt } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { isCount } from './count.js';
import { type Token, token } from './token.js';

export interface RandomGenerator {
  /** A whole number from 0 to `bound` − 1. */
  nextInt(bound: number): number;
}
export const RandomGenerator: Token<RandomGenerator> = token('RandomGenerator');

export class SecureGenerator implements RandomGenerator {
  nextInt(bound: number): number {
    return randomInt(bound);
  }
}

/** The same numbers from the same seed, on every machine. */
export class SeededGenerator implements RandomGenerator {
  private readonly source: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(seed: string) {
    // Unhashed, neighbouring seeds would start with nearly the same numbers.
    const digest = createHash('sha256').update(seed.normalize()).digest();
    this.source = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32LE(at)));
  }

  nextInt(bound: number): number {
    return uniformInt(this.source, 0, bound - 1);
  }
}

/** Gives `sequence` in a cycle, each number modulo the bound; without one, 0, 1, 2, … */
export class NotSoRandomGenerator implements RandomGenerator {
  private calls = 0;

  constructor(private readonly sequence?: readonly number[]) {
    if (sequence && !isSequence(sequence)) {
      throw new RangeError('A sequence is a list of one or more whole numbers, none below 0.');
    }
  }

  nextInt(bound: number): number {
    const call = this.calls++;
    return (this.sequence?.[call % this.sequence.length] ?? call) % bound;
  }
}

export function isSequence(value: unknown): value is number[] {
  return Array.isArray(value) && value.length > 0 && value.every(isCount);
}
