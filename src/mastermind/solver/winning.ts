// How many secrets a guess can still find when few guesses are left. With one left, that is only
// itself. With two, it is also one secret in each of its parts. With three, each part adds what its
// own best guess finds with two.
import { range } from '../../core/lists.js';
import type { Task } from '../../core/task.js';
import type { Code } from '../../parts/code.js';
import { type Feedback, scoreRow } from '../../parts/feedback/feedback.js';
import { chooseGuess, guessesWorthRating } from './heuristic.js';
import type { Measure } from './measure.js';
import type { Situation } from './space.js';

const SECONDS_PER_MOVE = 0.15;
/** Trying a guess costs as much as this many further secrets would. */
const OVERHEAD = 100;

export interface Split {
  readonly couldWin: boolean;
  /** How many of the other possible secrets give each reply. */
  readonly sizes: ReadonlyMap<number, number>;
}

/** For any code, also one that the solver's list or sample lacks. */
export function splitBy(feedback: Feedback, { space, position }: Situation, guess: Code): Split {
  const sizes = new Map<number, number>();
  let couldWin = false;
  for (const secret of position.secrets) {
    const { reply, won } = scoreRow(feedback, space.codes.at(secret), guess);
    if (won) couldWin = true;
    else sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
  }
  return { couldWin, sizes };
}

/** How many guesses there is time to try with three guesses left. */
export function guessesToTry({ space, position }: Situation): number {
  const pairs = (position.secrets.length + OVERHEAD) * space.all.length;
  return space.board.sampled
    ? 0
    : Math.floor((space.scorer.pairsPerSecond * SECONDS_PER_MOVE) / pairs);
}

export function* winsInThree({ space, position }: Situation, guess: number): Task<number> {
  let wins = Number(position.secrets.includes(guess));
  for (const part of space.split(guess, position.secrets)) {
    const next = yield* chooseGuess(space, space.after(position, guess, part), 'most-parts');
    if (next !== undefined)
      wins += Number(part.secrets.includes(next)) + space.split(next, part.secrets).length;
  }
  yield;
  return wins;
}

/** Of the guesses that `measure` rates best, the first that finds the most secrets in three. */
export function* surestInThree(situation: Situation, measure: Measure): Task<number | undefined> {
  const { space, position } = situation;
  const guesses = yield* guessesWorthRating(space, position);
  const ratings = space.scorer.rate(guesses, position.secrets, measure);
  const places = range(guesses.length).sort((a, b) => ratings[a]! - ratings[b]!);
  let [surest, most]: [number | undefined, number] = [undefined, -1];
  for (const place of places.slice(0, guessesToTry(situation))) {
    const wins = yield* winsInThree(situation, guesses[place]!);
    if (wins > most) [surest, most] = [guesses[place], wins];
    if (most === position.secrets.length) break;
  }
  return surest;
}
