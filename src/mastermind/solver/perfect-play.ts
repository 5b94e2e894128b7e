import { steadyTime } from '../../core/clock.js';
import { type Result, fail, ok } from '../../core/result.js';
import { type Task, runWhile } from '../../core/task.js';
import { type Code, sameCode } from '../../parts/code.js';
import type { Wording } from '../../wording/wording.js';
import { tunedScorer } from './kernel/tuned-scorer.js';
import { OptimalSearch } from './optimal/search.js';
import type { SecretFinder } from './secret-finder.js';
import { type Position, type Situation, Space } from './space.js';

const MAX_CODES_PLAYED = 2_500;
/** The classic board. Beyond it a review would keep the player waiting. */
const MAX_CODES_REVIEWED = 1_296;
/** A deeper proof takes too long. The classic board needs 4.3 guesses. */
const MAX_GUESSES_REVIEWED = 4.6;
/** Longer rows of few colours have too many guesses that are nearly as good as the best. */
const MAX_PEGS_REVIEWED = 6;
const MOVE_TIME_LIMIT_MS = 60_000;
const REVIEW_TIME_LIMIT_MS = 5_000;

export interface Comparison {
  readonly perfectGuess: Code;
  /** Guesses, on average over the possible secrets, that the move lost against perfect play. */
  readonly lost: number;
}

/** The optimal search at the board. What it learns is kept for later moves and rounds. */
export class PerfectPlay {
  private search?: OptimalSearch;
  private reviewing?: { readonly space?: Space };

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

  /** `undefined` where the board is too large, or the end, at about `guessesLeft`, too far away. */
  *compare(situation: Situation, guess: Code, guessesLeft: number): Task<Comparison | undefined> {
    const { size, board } = this.finder;
    const isQuick =
      size <= MAX_CODES_REVIEWED &&
      board.pegs <= MAX_PEGS_REVIEWED &&
      guessesLeft <= MAX_GUESSES_REVIEWED;
    if (!isQuick) return undefined;
    const { space } = (this.reviewing ??= { space: yield* inKernel(situation.space) });
    if (!space) return undefined;
    const search = (this.search ??= new OptimalSearch(space));
    return yield* this.within(REVIEW_TIME_LIMIT_MS, measureLoss(search, situation, guess));
  }

  private within<T>(limitMs: number, task: Task<T>): Task<T | undefined> {
    const deadline = steadyTime() + limitMs;
    return runWhile(() => steadyTime() < deadline, task);
  }
}

/** Only a kernel is quick enough. It also serves a wrapper whose every reply is a built-in's. */
function* inKernel(space: Space): Task<Space | undefined> {
  const { codes, scorer, all } = space;
  if (scorer.tuned) return space;
  for (const scoring of ['counts', 'positions', 'exact', 'total'] as const) {
    const board = { ...space.board, scoring };
    const kernel = tunedScorer(board, codes);
    let agreed = 0;
    for (; kernel && agreed < all.length; agreed++) {
      if (!sameCode(kernel.replies(agreed, all), scorer.replies(agreed, all))) break;
      yield;
    }
    if (agreed === all.length) return new Space(board, codes, kernel!, space.checker);
  }
  return undefined;
}

function* measureLoss(
  search: OptimalSearch,
  { space, position }: Situation,
  guess: Code,
): Task<Comparison | undefined> {
  const perfect = yield* search.bestGuess(position, Infinity);
  if (perfect === undefined) return undefined;
  const costOf = (played: number, from: Position): Task<number> =>
    search.costAfter(from, { guess: played, branching: space.all.length }, Infinity, Infinity);
  const extra =
    (yield* costOf(space.codes.indexOf(guess), position)) - (yield* costOf(perfect, position));
  if (!Number.isFinite(extra)) return undefined;
  return { perfectGuess: space.codes.at(perfect), lost: extra / position.secrets.length };
}
