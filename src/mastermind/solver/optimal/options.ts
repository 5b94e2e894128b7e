import type { Task } from '../../../core/task.js';
import { type Measure, evenSplit } from '../measure.js';
import type { Indices, Survey } from '../scorer.js';
import type { Position, Space } from '../space.js';
import { Symmetry } from '../symmetry.js';
import { boundMeasure } from './bounds.js';

export interface Option {
  readonly guess: number;
  /** The position costs at least this after the guess. The fraction only orders equal bounds. */
  readonly bound: number;
  /** Its place in the tie-break: possible secrets first, then by code. */
  readonly rank: number;
  /** The most parts that any guess makes from here on. */
  readonly branching: number;
}

/** The legal guesses that might cost less than `limit`, by rank, one from each symmetric class. */
export function* listOptions(
  space: Space,
  position: Position,
  depth: number,
  limit: number,
): Task<Option[]> {
  const { secrets } = position;
  const size = secrets.length;
  const survey = space.scorer.survey(secrets);
  const branching = survey.most;
  const measure = boundMeasure(branching, depth - 1, Infinity);
  // A guess that cannot win and makes one part tells nothing.
  let parts = 2;
  while (parts <= branching && size + evenSplit(measure, size, parts) >= limit) parts++;
  const guesses = yield* guessesWithParts(space, position, survey, parts);
  return optionsOf(space, position, guesses, measure, branching, limit);
}

/** The possible secrets, and then the other guesses that make so many parts: one of each symmetric class. */
export function* guessesWithParts(
  space: Space,
  position: Position,
  survey: Survey,
  parts: number,
): Task<Indices> {
  const { secrets } = position;
  const others = without(survey.select(parts), secrets);
  const symmetry = new Symmetry(space, position);
  return [
    ...symmetry.reduce(yield* space.legal(secrets, position)),
    ...(yield* space.legal(symmetry.reduce(others), position)),
  ];
}

/** Those of the guesses whose bound by `measure` is below the limit. Their order is their rank. */
export function optionsOf(
  space: Space,
  { secrets }: Position,
  guesses: Indices,
  measure: Measure,
  branching: number,
  limit: number,
): Option[] {
  const size = secrets.length;
  const ratings = space.scorer.rate(guesses, secrets, measure);
  const options: Option[] = [];
  guesses.forEach((guess, rank) => {
    const bound = size + ratings[rank]!;
    if (bound < limit) options.push({ guess, bound, rank, branching });
  });
  return options;
}

export function byBound(a: Option, b: Option): number {
  return a.bound - b.bound;
}

export function without(indices: Indices, unwanted: Indices): Indices {
  let at = 0;
  return indices.filter((index) => {
    while (at < unwanted.length && unwanted[at]! < index) at++;
    return unwanted[at] !== index;
  });
}
