import type { Task } from '../../core/task.js';
import { type Code, sameCode } from '../../parts/code.js';
import type { Feedback } from '../../parts/feedback/feedback.js';
import type { RowReview } from '../review/row-review.js';
import type { Estimator } from './estimator.js';
import type { OptimalSearch } from './optimal/search.js';
import { LOSS_COST } from './promise.js';
import { type ChosenGuess, chooseByMeasure, chooseQuickly } from './sampling.js';
import type { Searches } from './searches.js';
import type { Situation } from './space.js';
import { splitBy } from './split.js';

/** The least loss, in expected guesses, that is a mistake. Giving up any chance of winning is one. */
export const LEAST_MISTAKE = 0.2;

/** Without a proof, two guesses that are mirror images can differ by this much. */
const NOISE = 0.01;
/** If a narrow search loses at most this share of the secrets, a wider one may well lose none. */
const NEARLY_SURE = 0.02;

export interface BestMove extends ChosenGuess {
  readonly isProved: boolean;
  /** The search that chose it and the cost that it found, unless the position was too large for one. */
  readonly found?: { readonly search: OptimalSearch; readonly cost: number };
}

/** What a guess cost, against the best move. */
export interface Loss extends Pick<RowReview, 'lost' | 'isProved' | 'risk' | 'needed'> {
  readonly best: Code;
  /** Whether `best` is only the best of a sample. */
  readonly sampled: boolean;
}

/** How a guess fares against all the possible secrets. */
interface Prospect {
  readonly wins: number;
  /** On average, this one included. */
  readonly guesses: number;
}

/**
 * The move that hints give and reviews measure against: the best chance of winning within the
 * guesses left, and among those the fewest guesses on average.
 */
export class BestPlay {
  constructor(
    private readonly searches: Searches,
    private readonly estimator: Estimator,
    private readonly feedback: Feedback,
  ) {}

  /** By a proof if that is quick and finds a sure win, else by a narrow search, else by an estimate. */
  *choose(situation: Situation, guessesLeft: number): Task<BestMove> {
    const { space, position } = situation;
    // With two guesses left, looking one reply ahead is all there is to see.
    const isLast = guessesLeft <= 2;
    const proof = isLast ? undefined : yield* this.searches.proof(situation);
    const sure = proof && (yield* proof.best(position, guessesLeft));
    if (proof && sure?.guess !== undefined)
      return {
        guess: sure.guess,
        sampled: false,
        isProved: true,
        found: { search: proof, cost: sure.cost },
      };
    if (!isLast) return yield* this.lookAhead(situation, guessesLeft);
    const chosen = yield* chooseQuickly(
      space,
      position,
      guessesLeft === 2 ? 'most-parts' : 'first-consistent',
    );
    return { ...chosen, isProved: !chosen.sampled && !space.board.sampled };
  }

  *lookAhead(situation: Situation, guessesLeft: number): Task<BestMove> {
    const { space, position } = situation;
    const width = yield* this.searches.widthFor(situation, guessesLeft);
    for (const each of width ? [width, 2 * width] : []) {
      const search = yield* this.searches.narrow(space, each);
      const { guess, cost } = yield* search.best(position, guessesLeft);
      const lost = Math.floor(cost / LOSS_COST);
      if (each === width && lost > 0 && lost <= Math.ceil(NEARLY_SURE * position.secrets.length))
        continue;
      if (guess === undefined) break;
      return { guess, sampled: false, isProved: false, found: { search, cost } };
    }
    const measureFor = yield* this.estimator.measureFor(situation, guessesLeft);
    return { ...(yield* chooseByMeasure(space, position, measureFor)), isProved: false };
  }

  *measure(situation: Situation, guess: Code, guessesLeft: number): Task<Loss> {
    const move = yield* this.choose(situation, guessesLeft);
    const best = move.guess === undefined ? guess : situation.space.codes.at(move.guess);
    const [played, most, isProved] = yield* this.compare(situation, guess, best, guessesLeft, move);
    const loss = (lost: number, risk?: Loss['risk']): Loss => ({
      lost: Math.max(0, lost),
      best: lost > 0 ? best : guess,
      needed: { played: played.guesses, best: Math.min(played.guesses, most.guesses) },
      isProved: isProved || situation.remaining === 1,
      sampled: move.sampled,
      risk,
    });
    const extra = played.guesses - most.guesses;
    if (played.wins >= most.wins)
      return loss(played.wins > most.wins || (!isProved && extra < NOISE) ? 0 : extra);

    // A round that is cut short takes few guesses, so the limit must not make a poor row look better.
    const wasted = yield* this.estimator.extraCost(situation, guess, best);
    return loss(Math.max(LEAST_MISTAKE, 1 - played.wins / most.wins, wasted), {
      played: played.wins,
      best: most.wins,
    });
  }

  /** Both guesses by one method, and whether that proves the difference. */
  private *compare(
    situation: Situation,
    guess: Code,
    best: Code,
    guessesLeft: number,
    { found, isProved }: BestMove,
  ): Task<[Prospect, Prospect, boolean]> {
    const { space, position, remaining } = situation;
    if (guessesLeft <= 2) {
      const prospect = (code: Code): Prospect => {
        const { couldWin, sizes } = splitBy(this.feedback, situation, code);
        return guessesLeft === 1
          ? { wins: Number(couldWin), guesses: 1 }
          : { wins: Number(couldWin) + sizes.size, guesses: 2 - Number(couldWin) / remaining };
      };
      return [prospect(guess), prospect(best), isProved];
    }

    // A row that was played elsewhere may be missing from the list, and then cannot be searched.
    if (found && space.codes.has(guess)) {
      const { search, cost: least } = found;
      const option = { guess: space.codes.indexOf(guess), branching: space.all.length };

      const prospectOf = (cost: number): Prospect => ({
        wins: remaining - Math.floor(cost / LOSS_COST),
        guesses: (cost % LOSS_COST) / remaining,
      });
      const cost = sameCode(guess, best)
        ? least
        : yield* search.costAfter(position, option, guessesLeft, Infinity);
      if (cost < Infinity) return [prospectOf(cost), prospectOf(least), isProved];
      // The proof shows that a sure win was given up, and a narrow search counts the wins that are left.
      const narrow = yield* this.searches.narrow(
        space,
        (yield* this.searches.widthFor(situation, guessesLeft)) ?? 1,
      );
      const left = yield* narrow.costAfter(position, option, guessesLeft, Infinity);
      if (left < Infinity) return [prospectOf(left), prospectOf(least), false];
    }

    const needed = yield* this.estimator.guessesNeeded(situation);
    const extra = yield* this.estimator.extraCost(situation, guess, best);
    return [
      { wins: remaining, guesses: needed + extra },
      { wins: remaining, guesses: needed },
      false,
    ];
  }
}
