import { steadyTime } from '../../core/clock.js';
import { type Result, fail, ok } from '../../core/result.js';
import { type Task, runWhile } from '../../core/task.js';
import type { Code } from '../../parts/code.js';
import type { Wording } from '../../wording/wording.js';
import { OptimalSearch } from './optimal/search.js';
import type { SecretFinder } from './secret-finder.js';
import type { Situation } from './space.js';

const MAX_CODES_PLAYED = 2_500;
/** The classic board. Beyond it a review would keep the player waiting. */
const MAX_CODES_REVIEWED = 1_296;
/** A deeper proof takes too long. The classic board needs 4.3 guesses. */
const MAX_GUESSES_REVIEWED = 4.6;
/** Longer rows of few colours have too many guesses that are nearly as good as the best. */
const MAX_PEGS_REVIEWED = 6;
/** Where the way to a position decides what may be played, no proof can be used twice. */
const MAX_SECRETS_WITHOUT_MEMO = 30;
/** Where the rules favour some colours, every guess has to be tried, and not one of each class. */
const MAX_SECRETS_WITHOUT_SYMMETRY = 300;
const MOVE_TIME_LIMIT_MS = 60_000;
const REVIEW_TIME_LIMIT_MS = 5_000;

/** The optimal search at the board. What it learns is kept for later moves and rounds. */
export class PerfectPlay {
  private search?: OptimalSearch;

  constructor(
    private readonly finder: SecretFinder,
    private readonly wording: Wording,
  ) {}

  refusal(): string | undefined {
    return this.finder.tooLarge('forOptimalPlay', MAX_CODES_PLAYED);
  }

  *bestGuess({ space, position }: Situation): Task<Result<number | undefined>> {
    const search = (this.search ??= new OptimalSearch(space));
    const started = function* (): Task<Result<number | undefined>> {
      return ok(yield* search.bestGuess(position, Infinity));
    };
    return (
      (yield* this.within(MOVE_TIME_LIMIT_MS, started())) ?? fail(this.wording.say('noOptimalMove'))
    );
  }

  /**
   * The best of the guesses that find every secret in time. `undefined` if there is none, or if the
   * board is too large or the end, at about `guessesNeeded`, too far away for a quick proof.
   */
  *sureWin(
    { space, position }: Situation,
    guessesLeft: number,
    guessesNeeded: number,
  ): Task<number | undefined> {
    const { size, board } = this.finder;
    const isQuick =
      size <= MAX_CODES_REVIEWED &&
      board.pegs <= MAX_PEGS_REVIEWED &&
      guessesNeeded <= MAX_GUESSES_REVIEWED;
    const hasMemo = board.guessing === 'free' || board.guessing === 'fitting';
    const { length } = position.secrets;
    const isTooSlow =
      (!hasMemo && length > MAX_SECRETS_WITHOUT_MEMO) ||
      (!board.evenSecrets && length > MAX_SECRETS_WITHOUT_SYMMETRY);
    // Only a kernel is quick enough.
    if (!isQuick || isTooSlow || !space.scorer.tuned) return undefined;
    const search = (this.search ??= new OptimalSearch(space));
    return yield* this.within(REVIEW_TIME_LIMIT_MS, search.bestGuess(position, guessesLeft));
  }

  /** After `sureWin`: the guesses that this one adds on average. Infinity if it may run out of them. */
  *extraCost(
    { space, position }: Situation,
    guess: Code,
    guessesLeft: number,
  ): Task<number | undefined> {
    const search = this.search!;
    const option = { guess: space.codes.indexOf(guess), branching: space.all.length };
    const least = yield* search.cost(position, guessesLeft, Infinity);
    const cost = yield* this.within(
      REVIEW_TIME_LIMIT_MS,
      search.costAfter(position, option, guessesLeft, Infinity),
    );
    return cost && (cost - least) / position.secrets.length;
  }

  private within<T>(limitMs: number, task: Task<T>): Task<T | undefined> {
    const deadline = steadyTime() + limitMs;
    return runWhile(() => steadyTime() < deadline, task);
  }
}
