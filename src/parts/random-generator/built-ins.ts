import { createHash, randomInt } from 'node:crypto';
import { inject, injectable, optional } from 'inversify';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { isCount } from '../../core/lists.js';
import { fail, ok } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import { token } from '../../core/token.js';
import type { BuiltInOption, BuiltIns } from '../built-in.js';
import type { RandomGenerator } from './random-generator.js';

@injectable()
export class SecureGenerator extends Spreadable implements RandomGenerator {
  static readonly summary: string = "the system's secure source";

  nextInt(bound: number): number {
    return randomInt(bound);
  }

  isFair(): boolean {
    return true;
  }
}

const SEED: BuiltInOption<string> = {
  name: 'seed',
  token: token('seed'),
  read: (seed) =>
    typeof seed === 'string' || typeof seed === 'number' || typeof seed === 'boolean'
      ? ok(String(seed))
      : fail('seeded needs a seed: { use: seeded, seed: any text }'),
};

/** The same numbers from the same seed, on every machine. */
@injectable()
export class SeededGenerator extends Spreadable implements RandomGenerator {
  static readonly summary: string = 'as { use: seeded, seed: TEXT }';
  static readonly options: readonly BuiltInOption[] = [SEED];
  private readonly source: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(@inject(SEED.token) @optional() seed: string = '') {
    super();
    // Unhashed, neighbouring seeds would start with nearly the same numbers.
    const hash = createHash('sha256').update(seed.normalize()).digest();
    this.source = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.readInt32LE(at)));
  }

  nextInt(bound: number): number {
    return uniformInt(this.source, 0, bound - 1);
  }
}

function isSequence(value: unknown): value is number[] {
  return Array.isArray(value) && value.length > 0 && value.every(isCount);
}

const SEQUENCE: BuiltInOption<number[] | undefined> = {
  name: 'sequence',
  token: token('sequence'),
  read(given) {
    if (given === undefined) return ok(undefined);
    const items: unknown[] =
      typeof given === 'string' ? given.trim().split(/[\s,]+/) : [given].flat();
    const sequence = items.map((item) =>
      typeof item === 'string' && /^\d+$/.test(item) ? Number(item) : item,
    );
    return isSequence(sequence)
      ? ok(sequence)
      : fail('sequence must be a list of whole numbers, none below 0, such as [0, 1, 2, 3].');
  },
};

function isSecrets(value: unknown): value is string[] {
  return (
    Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')
  );
}

const SECRETS: BuiltInOption<string[] | undefined> = {
  name: 'secrets',
  token: token('secrets'),
  read(given) {
    if (given === undefined) return ok(undefined);
    const secrets = [given]
      .flat()
      .map((item: unknown) => (typeof item === 'number' ? String(item) : item));
    return isSecrets(secrets)
      ? ok(secrets)
      : fail('secrets must be a list of rows as they are typed, such as [RGBY, OOPP].');
  },
};

/** Gives `secrets` in a cycle. Its numbers are `sequence` in a cycle, modulo the bound, or 0, 1, 2, … */
@injectable()
export class NotSoRandomGenerator extends Spreadable implements RandomGenerator {
  static readonly summary: string = 'as { use: not-so-random, secrets: [RGBY, OOPP] }';
  static readonly options: readonly BuiltInOption[] = [SECRETS, SEQUENCE];
  private readonly sequence?: readonly number[];
  private readonly secrets?: readonly string[];
  private numbersGiven = 0;
  private secretsGiven = 0;

  constructor(
    @inject(SEQUENCE.token)
    @optional()
    script?: readonly number[] | { readonly secrets: readonly string[] },
    @inject(SECRETS.token) @optional() secrets?: readonly string[],
  ) {
    super();
    if (script && 'secrets' in script) this.secrets = script.secrets;
    else [this.sequence, this.secrets] = [script, secrets];
    if (this.sequence && !isSequence(this.sequence))
      throw new RangeError(
        "A sequence is a list of one or more whole numbers, none below 0. For rows, give { secrets: ['RGBY'] }.",
      );
    if (this.secrets && !isSecrets(this.secrets))
      throw new RangeError(
        "secrets is a list of one or more rows as they are typed, such as ['RGBY'].",
      );
  }

  nextInt(bound: number): number {
    const call = this.numbersGiven++;
    return (this.sequence?.[call % this.sequence.length] ?? call) % bound;
  }

  nextSecret(): string | undefined {
    return this.secrets?.[this.secretsGiven++ % this.secrets.length];
  }
}

export const GENERATORS: BuiltIns<RandomGenerator> = {
  random: SecureGenerator,
  seeded: SeededGenerator,
  'not-so-random': NotSoRandomGenerator,
};
