import { omit } from '../../core/lists.js';
import { type Result, fail } from '../../core/result.js';
import { type Task, run } from '../../core/task.js';
import { type Code, type Row, sameCode } from '../../parts/code.js';
import { scoreRow } from '../../parts/feedback/feedback.js';
import { DONE } from '../../session/actions.js';
import type { Round } from '../round.js';
import type { SolverKit } from '../solver/kit.js';
import { UntilRowsChange } from '../until-rows-change.js';
import type { Reviewer } from './reviewer.js';
import type { RowReview } from './row-review.js';
import { describeRetry, skillOf } from './wording.js';

const MAX_CODES_CHARTED = { builtIn: 40_000, custom: 1_296 };

/** Looks back at one round: rates its rows once it is over, or in a retry the new guess. */
export class RoundReview {
  private readonly review: UntilRowsChange<readonly RowReview[]>;
  /** In a retry: the rows up to the one that is played again, as they were first played. */
  private firstPlayed: readonly Row[] = [];
  private compared?: Row;

  constructor(
    private readonly round: Round,
    private readonly reviewer: Reviewer,
    private readonly kit: SolverKit,
  ) {
    this.review = new UntilRowsChange(round);
  }

  get rows(): readonly RowReview[] | undefined {
    return this.review.value;
  }

  refusal(): string | undefined {
    return this.reviewer.refusal(this.round.rows);
  }

  /** It fails if the replies contradict each other, as those of a plug-in can. */
  async rate(hasLuck: boolean): Promise<Result<string>> {
    const clash = await this.kit.coach.findClash(this.round.rows);
    if (clash) return fail(clash);
    const review = await this.kit.runner.run(this.reviewer.review(this.round.rows));
    this.review.value = hasLuck ? review : review.map((row) => omit(row, 'luck'));
    return DONE;
  }

  /** None for a round that was given up, whose few rows say little, or where a review is slow. */
  *skill(): Task<number | undefined> {
    const { size, board } = this.kit.finder;
    const isQuick =
      size <= (board.scoring === 'custom' ? MAX_CODES_CHARTED.custom : MAX_CODES_CHARTED.builtIn);
    const { rows, isOver } = this.round;
    const canBeRated = isQuick && isOver && (yield* this.kit.finder.firstSecret(rows));
    return canBeRated ? skillOf(yield* this.reviewer.review(rows)) : undefined;
  }

  /** The next row is to be compared with this guess. */
  retryInsteadOf(guess: Code): void {
    const { secret, rows } = this.round;
    this.firstPlayed = [...rows, scoreRow(this.kit.parts.feedback, secret!, guess)];
  }

  async compareRetry(): Promise<string | undefined> {
    const { firstPlayed, reviewer } = this;
    const { rows } = this.round;
    // After an undo, the rows before may be others, and then there is nothing to compare.
    const isSamePosition =
      rows.length === firstPlayed.length &&
      rows.slice(0, -1).every(({ guess }, at) => sameCode(guess, firstPlayed[at]!.guess));
    if (!isSamePosition || rows.at(-1) === this.compared || this.refusal()) return undefined;
    this.compared = rows.at(-1);
    if (await this.kit.coach.findClash(rows)) return undefined;
    // The move has been made, so this cannot be stopped.
    const now = await run(reviewer.rateLast(rows));
    return describeRetry(now, await run(reviewer.rateLast(firstPlayed)), this.kit.parts.wording);
  }
}
