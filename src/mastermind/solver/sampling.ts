import type { Heuristic } from '../../config/players.js';
import type { Task } from '../../core/task.js';
import { SeededGenerator } from '../../parts/random-generator/built-ins.js';
import { BestGuess } from './best-guess.js';
import { chooseGuess, guessesWorthRating } from './heuristic.js';
import { type Measure, MEASURES } from './measure.js';
import type { Indices } from './scorer.js';
import type { Position, Space } from './space.js';

const SECONDS_PER_MOVE = 0.5;
const MAX_SECRETS_SAMPLED = 2_000;

export interface ChosenGuess {
  readonly guess: number | undefined;
  /** Whether it was the best of a sample, and so may not be the strategy's own choice. */
  readonly sampled: boolean;
}

type MeasureFor = (secrets: Indices) => Measure;

/** A generator of the solver's own: advice is repeatable, and never changes later secrets. */
export function solverRandom(purpose: string): SeededGenerator {
  return new SeededGenerator(purpose);
}

/** About `count` of the items, in their order: one from each stretch of equal length. */
export function sampleOf<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  const random = solverRandom('sample');
  const edge = (stretch: number): number => Math.floor((stretch * items.length) / count);
  return Array.from({ length: count }, (_, at) => {
    return items[edge(at) + random.nextInt(edge(at + 1) - edge(at))]!;
  });
}

/** The heuristic's guess where a player can wait for it, else the best of a sample. */
export function* chooseQuickly(
  space: Space,
  position: Position,
  heuristic: Heuristic,
): Task<ChosenGuess> {
  const sampled =
    heuristic === 'first-consistent'
      ? undefined
      : yield* chooseFromSample(space, position, () => MEASURES[heuristic]);
  return sampled ?? { guess: yield* chooseGuess(space, position, heuristic), sampled: false };
}

/** Likewise, by a measure that is made for the secrets that are rated. */
export function* chooseByMeasure(
  space: Space,
  position: Position,
  measureFor: MeasureFor,
): Task<ChosenGuess> {
  const sampled = yield* chooseFromSample(space, position, measureFor);
  if (sampled) return sampled;
  const best = new BestGuess(space.scorer, position.secrets, measureFor(position.secrets));
  yield* best.consider(yield* guessesWorthRating(space, position));
  return { guess: best.guess, sampled: false };
}

/** `undefined` if there is time to rate every guess against every secret. */
function* chooseFromSample(
  space: Space,
  position: Position,
  measureFor: MeasureFor,
): Task<ChosenGuess | undefined> {
  const budget = space.scorer.pairsPerSecond * SECONDS_PER_MOVE;
  const { secrets } = position;
  if (secrets.length * space.all.length <= budget) return undefined;
  const guesses = yield* guessesWorthRating(space, position);
  if (secrets.length * guesses.length <= budget) return undefined;
  const sample = sampleOf(secrets, MAX_SECRETS_SAMPLED);
  const entrants = Math.ceil(budget / sample.length / 2);
  const best = new BestGuess(space.scorer, sample, measureFor(sample));
  yield* best.consider(yield* space.legal(sampleOf(secrets, entrants), position));
  yield* best.consider(sampleOf(guesses, entrants));
  return { guess: best.guess, sampled: true };
}
