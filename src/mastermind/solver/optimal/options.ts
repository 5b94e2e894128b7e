import type { Task } from '../../../core/task.js';
import { evenSplit } from '../measure.js';
import type { Indices } from '../scorer.js';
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
  const measure = boundMeasure(branching, depth - 1);
  // A guess that cannot win and makes one part tells nothing.
  let parts = 2;
  while (parts <= branching && size + evenSplit(measure, size, parts) >= limit) parts++;
  const others = without(survey.select(parts), secrets);
  const symmetry = new Symmetry(space, position);
  const guesses = [
    ...symmetry.reduce(yield* space.legal(secrets, position)),
    ...(yield* space.legal(symmetry.reduce(others), position)),
  ];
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

function without(indices: Indices, unwanted: Indices): Indices {
  let at = 0;
  return indices.filter((index) => {
    while (at < unwanted.length && unwanted[at]! < index) at++;
    return unwanted[at] !== index;
  });
}
