import { inject, injectable, multiInject } from 'inversify';
import type { Seats } from '../../config/players.js';
import type { Result } from '../../core/result.js';
import type { Task } from '../../core/task.js';
import type { Code, Row } from '../../parts/code.js';
import { type ActionHandlers, mergeActions } from '../../session/actions.js';
import type { GameRound, Outcome, RoundSetup } from '../../session/game-round.js';
import type { GameEvent } from '../../session/view.js';
import type { Moves } from '../../store/recorder.js';
import { Turns } from '../roles/turns.js';
import { Round } from '../round.js';
import { RoundEvents, RoundFeature } from './round-feature.js';
import { SavedMoves } from './saved-moves.js';
import type { ShownRound } from './shown-round.js';
import type { MastermindView } from './view.js';

/** A Round with its features, in the form that a session plays. */
@injectable()
export class RoundWithFeatures implements ShownRound {
  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Turns) private readonly turns: Turns,
    @inject(SavedMoves) private readonly savedMoves: SavedMoves,
    @multiInject(RoundFeature) private readonly features: readonly RoundFeature[],
    @inject(RoundEvents) readonly events: GameEvent[],
  ) {}

  get rows(): readonly Row[] {
    return this.round.rows;
  }

  get secret(): Code | undefined {
    return this.turns.knownSecret;
  }

  get hasMoves(): boolean {
    return this.rows.length > 0;
  }

  get seats(): Seats {
    return this.turns.seats;
  }

  get phase(): GameRound['phase'] {
    return this.turns.phase;
  }

  get outcome(): Outcome | undefined {
    return this.turns.outcome;
  }

  get isFair(): boolean {
    return this.turns.isFair;
  }

  async start(setup: RoundSetup): Promise<Result<string>> {
    const { played, seats } = setup;
    this.turns.seats = seats;
    const started = await (played ? this.savedMoves.replay(played) : this.turns.askCodemaker());
    if (!started.ok) return started;
    for (const feature of this.features) feature.start?.(setup);
    await this.afterAction();
    return started;
  }

  actions(): ActionHandlers {
    const { phase } = this;
    return mergeActions(this.features.map((feature) => feature.actions?.(phase) ?? {}));
  }

  async afterAction(): Promise<string> {
    const remarks: (string | undefined)[] = [];
    for (const feature of this.features) remarks.push(await feature.afterAction?.());
    return remarks.filter(Boolean).join(' ');
  }

  giveUp(): void {
    this.turns.giveUp();
  }

  view(): Partial<MastermindView> {
    return Object.assign(
      {},
      ...this.features.map((feature) => feature.view?.()),
    ) as Partial<MastermindView>;
  }

  toMoves(): Moves {
    return this.features.reduce(
      (moves, feature) => ({ ...moves, ...feature.toMoves?.() }),
      this.savedMoves.write(),
    );
  }

  skill(): Task<number | undefined> | undefined {
    return this.features.find((feature) => 'skill' in feature)?.skill?.();
  }
}
