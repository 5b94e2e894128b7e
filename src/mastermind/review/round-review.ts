import { inject, injectable } from 'inversify';
import { omit } from '../../core/lists.js';
import type { Result } from '../../core/result.js';
import { TaskRunner } from '../../core/task-runner.js';
import type { Task } from '../../core/task.js';
import { type ActionHandlers, DONE, type Phase } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import { Wording } from '../../wording/wording.js';
import { RoundEvents, type RoundFeature, UntilRowsChange } from '../game/round-feature.js';
import type { MastermindView } from '../game/view.js';
import { Turns } from '../roles/turns.js';
import { Round } from '../round.js';
import { Reviewer, type RowReview } from './reviewer.js';
import { skillOf } from './wording.js';

/** Rates each row, once the round is over. */
@injectable()
export class RoundReview implements RoundFeature {
  private readonly review: UntilRowsChange<readonly RowReview[]>;

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Turns) private readonly turns: Turns,
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(RoundEvents) private readonly events: GameEvent[],
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.review = new UntilRowsChange(round);
  }

  actions(phase: Phase): ActionHandlers {
    if (phase === 'secret') return {};
    if (phase !== 'over') return { review: this.wording.say('reviewComesLater') };
    return { review: this.reviewer.refusal(this.round.rows) ?? (() => this.rateRows()) };
  }

  view(): Partial<MastermindView> {
    return { review: this.review.value };
  }

  *skill(): Task<number | undefined> {
    const { rows } = this.round;
    return this.reviewer.refusal(rows) ? undefined : skillOf(yield* this.reviewer.review(rows));
  }

  private async rateRows(): Promise<Result<string>> {
    const review = await this.runner.run(this.reviewer.review(this.round.rows));
    // Against a maker that picks its replies there is no luck.
    this.review.value = this.turns.canChangeSecret
      ? review.map((row) => omit(row, 'luck'))
      : review;
    this.events.push('reviewed');
    return DONE;
  }
}
