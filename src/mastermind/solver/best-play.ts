import type { Task } from '../../core/task.js';
import { type Code, sameCode } from '../../parts/code.js';
import type { Feedback } from '../../parts/feedback/feedback.js';
import { Estimator } from './estimator.js';
import type { PerfectPlay } from './perfect-play.js';
import { type ChosenGuess, chooseByMeasure, chooseQuickly } from './sampling.js';
import type { SecretFinder } from './secret-finder.js';
import type { Situation } from './space.js';
import { guessesToTry, splitBy, surestInThree, winsInThree } from './winning.js';

/** The least loss, in expected guesses, that is a mistake. Giving up any chance of winning is one. */
export const LEAST_MISTAKE = 0.2;

export interface BestMove extends ChosenGuess {
  readonly isProved: boolean;
}

/** What a guess cost, against the best move. */
export interface Loss {
  /** The guesses that it adds on average, or the share of the chance of winning that it gives up. */
  readonly lost: number;
  readonly best: Code;
  readonly isProved: boolean;
  /** Whether `best` is only the best of a sample. */
  readonly sampled: boolean;
  /** If it gave up a chance: how many secrets each of the two finds in time, where that is known. */
  readonly risk?: { readonly played: number; readonly best: number } | 'uncounted';
}

/**
 * The move that hints give and reviews measure against: the best chance of winning within the
 * guesses left, and among those the fewest guesses on average.
 */
export class BestPlay {
  private readonly estimator: Estimator;

  constructor(
    finder: SecretFinder,
    private readonly perfectPlay: PerfectPlay,
    private readonly feedback: Feedback,
  ) {
    this.estimator = new Estimator(finder, feedback);
  }

  /** The position alone decides between proof and estimate, so it always gives the same move. */
  *choose(situation: Situation, guessesLeft: number): Task<BestMove> {
    const { space, position } = situation;
    if (guessesLeft <= 2) {
      const chosen = yield* chooseQuickly(
        space,
        position,
        guessesLeft === 2 ? 'most-parts' : 'first-consistent',
      );
      return { ...chosen, isProved: !chosen.sampled && !space.board.sampled };
    }
    const needed = yield* this.estimator.guessesNeeded(situation);
    const sure = yield* this.perfectPlay.sureWin(situation, guessesLeft, needed);
    if (sure !== undefined) return { guess: sure, sampled: false, isProved: true };

    const measureFor = yield* this.estimator.measureFor(situation);
    const chosen =
      guessesLeft === 3 && guessesToTry(situation) > 0
        ? { guess: yield* surestInThree(situation, measureFor(position.secrets)), sampled: false }
        : yield* chooseByMeasure(space, position, measureFor);
    return { ...chosen, isProved: false };
  }

  *measure(situation: Situation, guess: Code, guessesLeft: number): Task<Loss> {
    const { guess: chosen, ...how } = yield* this.choose(situation, guessesLeft);
    const best = chosen === undefined ? guess : situation.space.codes.at(chosen);
    const loss = (lost: number, risk?: Loss['risk']): Loss =>
      lost > 0 ? { ...how, lost, best, risk } : { ...how, lost: 0, best: guess };
    if (sameCode(best, guess)) return loss(0);

    const played = yield* this.winsWithin(situation, guess, guessesLeft);
    const most = yield* this.winsWithin(situation, best, guessesLeft);
    if (played < most)
      return loss(Math.max(LEAST_MISTAKE, 1 - played / most), { played, best: most });
    if (played > most) return loss(0);
    if (guessesLeft <= 2) {
      // Only a win at once can save a guess.
      const saved =
        (yield* this.winsWithin(situation, best, 1)) -
        (yield* this.winsWithin(situation, guess, 1));
      return loss(saved / situation.remaining);
    }

    const proved = how.isProved
      ? yield* this.perfectPlay.extraCost(situation, guess, guessesLeft)
      : undefined;
    if (proved !== undefined && proved < Infinity) return loss(proved);
    const estimated = yield* this.estimator.extraCost(situation, guess, best);
    const found =
      proved === Infinity ? loss(Math.max(LEAST_MISTAKE, estimated), 'uncounted') : loss(estimated);
    return { ...found, isProved: false };
  }

  /** With many guesses left, every guess is taken to find all secrets. */
  private *winsWithin(situation: Situation, guess: Code, guessesLeft: number): Task<number> {
    if (guessesLeft === 3 && guessesToTry(situation) > 0)
      return yield* winsInThree(situation, situation.space.codes.indexOf(guess));
    if (guessesLeft > 2) return situation.remaining;
    const { couldWin, sizes } = splitBy(this.feedback, situation, guess);
    return Number(couldWin) + (guessesLeft === 2 ? sizes.size : 0);
  }
}
