import { inject, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { type ActionHandlers, DONE, type Phase } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import { RoundEvents, type RoundFeature, UntilRowsChange } from '../game/round-feature.js';
import type { MastermindView } from '../game/view.js';
import { Round } from '../round.js';
import { Coach, type Remaining } from '../solver/coach.js';
import { NoteTaking } from './notes.js';

/** Counts the secrets that are still possible after each row, once the player asks for it. */
@injectable()
export class SecretCount implements RoundFeature {
  private readonly remaining: UntilRowsChange<Remaining>;

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(NoteTaking) private readonly noteTaking: NoteTaking,
    @inject(Coach) private readonly coach: Coach,
    @inject(RoundEvents) private readonly events: GameEvent[],
  ) {
    this.remaining = new UntilRowsChange(round);
  }

  actions(phase: Phase): ActionHandlers {
    if (phase !== 'guess') return {};
    return { count: this.coach.refusalToCount() ?? (() => this.toggle()) };
  }

  async afterAction(): Promise<undefined> {
    const { round, coach, remaining } = this;
    if (
      !this.noteTaking.notes.counting ||
      remaining.value ||
      round.isOver ||
      coach.refusalToCount()
    )
      return;
    remaining.value = await coach.count(round.rows);
    this.events.push('counted');
  }

  view(): Partial<MastermindView> {
    return { remaining: this.remaining.value };
  }

  private toggle(): Result<string> {
    const { notes } = this.noteTaking;
    this.noteTaking.notes = { ...notes, counting: !notes.counting };
    this.remaining.value = undefined;
    return DONE;
  }
}
