import type { Task } from '../../core/task.js';
import type { Estimator } from './estimator.js';
import type { Narrowing } from './optimal/narrowing.js';
import { OptimalSearch } from './optimal/search.js';
import { LOSS_COST } from './promise.js';
import type { Situation, Space } from './space.js';

/** The classic board. Beyond it a proof would keep the player waiting. */
const MAX_CODES_PROVED_QUICKLY = 1_296;
/** A deeper proof takes too long. The classic board needs 4.3 guesses. */
const MAX_GUESSES_PROVED = 4.6;
/** Longer rows of few colours have too many guesses that are nearly as good as the best. */
const MAX_PEGS_PROVED = 6;
/** Where the way to a position decides what may be played, no proof can be used twice. */
const MAX_SECRETS_WITHOUT_MEMO = 30;
/** Where the rules favour some colours, every guess has to be tried, and not one of each class. */
const MAX_SECRETS_WITHOUT_SYMMETRY = 300;

const WIDTHS = [32, 16, 8, 4, 2];
/** Past this, the time goes into the number of positions and not into scoring, so the width is held down. */
const SMALL = { secrets: 300, width: 8 };
/** In the scorer's nominal time. A narrow search grows with its width for each level beyond the last few. */
const SECONDS_PER_MOVE = 0.35;
const LEVELS_WITHOUT_CHOICE = 2.5;
/** A plug-in that checks rows is asked about every code, at about one position for each secret. */
const CHECKS_PER_SECOND = 1e6;

/**
 * The searches of one board, and which of them is quick enough for a position. The position alone
 * decides that, and never the clock. What they learn is kept for later moves and rounds.
 */
export class Searches {
  private space?: Space;
  private readonly byWidth = new Map<number, OptimalSearch>();

  constructor(private readonly estimator: Estimator) {}

  whole(space: Space): OptimalSearch {
    return this.searchOf(space);
  }

  /** The whole search, if it is quick here. */
  *proof(situation: Situation): Task<OptimalSearch | undefined> {
    const { space, position } = situation;
    const { board, scorer, all } = space;
    const { length } = position.secrets;
    const hasMemo = board.guessing === 'free' || board.guessing === 'fitting';
    const isQuick =
      scorer.tuned &&
      !board.sampled &&
      all.length <= MAX_CODES_PROVED_QUICKLY &&
      board.pegs <= MAX_PEGS_PROVED &&
      (hasMemo || length <= MAX_SECRETS_WITHOUT_MEMO) &&
      (board.evenSecrets || length <= MAX_SECRETS_WITHOUT_SYMMETRY) &&
      (yield* this.estimator.guessesNeeded(situation)) <= MAX_GUESSES_PROVED;
    return isQuick ? this.whole(space) : undefined;
  }

  /** The greatest width at which a narrow search is quick here, if there is one. */
  *widthFor(situation: Situation, guessesLeft: number): Task<number | undefined> {
    const { space, position } = situation;
    if (space.board.sampled) return undefined;
    const levels = Math.min(guessesLeft, yield* this.estimator.guessesNeeded(situation));
    const pairs = position.secrets.length * space.all.length;
    const checks = space.board.guessing === 'custom' ? pairs : 0;
    const seconds = pairs / space.scorer.pairsPerSecond + checks / CHECKS_PER_SECOND;
    const isSmall =
      position.secrets.length <= SMALL.secrets && space.all.length <= MAX_CODES_PROVED_QUICKLY * 4;
    return WIDTHS.filter((width) => isSmall || width <= SMALL.width).find(
      (width) => seconds * width ** Math.max(1, levels - LEVELS_WITHOUT_CHOICE) <= SECONDS_PER_MOVE,
    );
  }

  /** It plays for the most wins first. */
  *narrow(space: Space, width: number): Task<OptimalSearch> {
    return this.searchOf(space, {
      width,
      bitsPerGuess: yield* this.estimator.measureBits(),
      lossCost: LOSS_COST,
    });
  }

  private searchOf(space: Space, narrowing?: Narrowing): OptimalSearch {
    const width = narrowing?.width ?? Infinity;
    // `solve` has a second space, for a secret that the lists lack.
    if (this.space !== space) this.byWidth.clear();
    this.space = space;
    if (!this.byWidth.has(width)) this.byWidth.set(width, new OptimalSearch(space, narrowing));
    return this.byWidth.get(width)!;
  }
}
