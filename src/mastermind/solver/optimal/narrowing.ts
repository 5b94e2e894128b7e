// A narrow search tries only the few most promising guesses at each position. Which those are
// depends on the set of secrets alone, and not on the limit or the way there. So its costs can be
// remembered like proved ones, and are the same in whatever order the threads work.
import type { Task } from '../../../core/task.js';
import { WEIGHT_OF_A_GUESS, promiseMeasure } from '../promise.js';
import type { Indices } from '../scorer.js';
import type { Position, Space } from '../space.js';
import { boundMeasure } from './bounds.js';
import { type Option, guessesWithParts, optionsOf, without } from './options.js';

export interface Narrowing {
  /** How many guesses are tried at a position. */
  readonly width: number;
  /** What a typical guess tells on this board. */
  readonly bitsPerGuess: number;
  /** What a secret costs that is not found in time. With Infinity, every one has to be. */
  readonly lossCost: number;
}

/** A larger set gets fewer guesses, in proportion. Each costs much there, and its size foretells its cost well. */
export const MAX_SECRETS_AT_FULL_WIDTH = 2_000;
/** Guesses are alike if they differ by less than this many guesses for each secret. */
const ALIKE = 0.0003;

export function* listPromising(
  space: Space,
  position: Position,
  depth: number,
  limit: number,
  narrowing: Narrowing,
  width: number,
): Task<Option[]> {
  const { secrets } = position;
  const { guesses, branching } = yield* candidatesAt(space, position);
  const ratings = space.scorer.rate(
    guesses,
    secrets,
    promiseMeasure(narrowing.bitsPerGuess, depth - 1),
  );
  const chosen = lowestUnlike(
    ratings.subarray(0, guesses.length),
    width,
    secrets.length * ALIKE * WEIGHT_OF_A_GUESS,
  );
  const measure = boundMeasure(branching, depth - 1, narrowing.lossCost);
  const useful = chosen
    .map((place) => guesses[place]!)
    .filter(
      (guess) =>
        space.board.guessing === 'free' ||
        secrets.includes(guess) ||
        space.split(guess, secrets).length > 1,
    );
  return optionsOf(space, position, useful, measure, branching, limit);
}

function* candidatesAt(
  space: Space,
  position: Position,
): Task<{ guesses: Indices; branching: number }> {
  const { secrets } = position;
  // Where the rows bar most guesses, the rest are few enough to rate them all.
  if (space.board.guessing !== 'free') {
    const others = without(yield* space.legal(space.all, position), secrets);
    return {
      guesses: [...(yield* space.legal(secrets, position)), ...others],
      branching: secrets.length,
    };
  }
  // Counting parts is several times quicker than rating, and a good guess makes nearly the most.
  const survey = space.scorer.survey(secrets);
  const parts = Math.ceil(survey.most - Math.min(secrets.length / 20, survey.most / 4));
  return {
    guesses: yield* guessesWithParts(space, position, survey, Math.max(2, parts)),
    branching: survey.most,
  };
}

/** The places of the lowest ratings. Guesses that rate alike are mostly mirror images, so the first stands for all. */
function lowestUnlike(ratings: Float64Array, count: number, gap: number): number[] {
  const places: number[] = [];
  for (let floor = -Infinity; places.length < count;) {
    let lowest = Infinity;
    let place = -1;
    for (let at = 0; at < ratings.length; at++) {
      if (ratings[at]! <= floor || ratings[at]! >= lowest) continue;
      lowest = ratings[at]!;
      place = at;
    }
    if (place < 0) break;
    places.push(place);
    floor = lowest + gap;
  }
  return places;
}
