import { randomUUID } from 'node:crypto';
import type { Seats } from '../config/players.js';
import type { Clock } from '../core/clock.js';
import { Stopwatch } from '../core/stopwatch.js';
import type { RoundFacts } from '../store/recorder.js';
import { ACTIONS, type ActionType } from './actions.js';
import type { Edition, GameRound } from './edition.js';
import type { Match } from './match.js';
import { ORIGINS, type Opening, type Origin, type OriginTraits, factsOfOrigin } from './opening.js';

/** A round, with what its session knows of it beside its moves. */
export class SessionRound {
  readonly id: string;
  readonly origin: Origin;
  readonly traits: OriginTraits;
  /** For a retry: the round as it was played. */
  readonly original?: SessionRound;
  readonly stopwatch: Stopwatch;
  /** The label that a resumed round was saved under. */
  private readonly savedLabel?: string;
  private hadHelp: boolean;
  private hadMoves: boolean;

  constructor(
    readonly edition: Edition,
    readonly round: GameRound,
    readonly seats: Seats,
    /** The match as it stood when the round began. */
    readonly matchBefore: Match,
    { origin, save: given }: Opening,
    clock: Clock,
    original?: SessionRound,
  ) {
    const save = given?.undealt ? undefined : given;
    this.id = save?.id ?? randomUUID();
    this.origin = origin;
    this.traits = ORIGINS[origin.kind];
    this.original = original;
    this.stopwatch = new Stopwatch(clock, save?.ms ?? 0);
    this.savedLabel = save?.rules;
    this.hadMoves = save?.begun ?? false;
    this.hadHelp =
      save?.assisted || this.traits.isAssisted || edition.config.showSecret || !round.isFair;
  }

  get isPractice(): boolean {
    return !this.traits.isCounted;
  }

  /** Whether the player has had help with this very try. */
  get hasHadHelp(): boolean {
    return this.hadHelp;
  }

  /** The secret of a later try at the daily puzzle is known. */
  get assisted(): boolean {
    return this.hadHelp || (this.origin.kind === 'daily' && this.origin.retry === true);
  }

  /** Whether a guess was ever made. From then on, leaving the round is a loss. */
  get begun(): boolean {
    return this.hadMoves;
  }

  /** Seeing the day's secret uses up the first try, even with no guess made. */
  get isCounted(): boolean {
    return this.hadMoves || (this.origin.kind === 'daily' && !this.origin.retry);
  }

  get label(): string {
    return this.savedLabel ?? this.edition.label(this.origin);
  }

  noteAction(type: ActionType): void {
    this.hadHelp ||= ACTIONS[type].assists ?? false;
    this.hadMoves ||= this.round.hasMoves && !this.isPractice;
  }

  /** If it is ever played on, it sets no record. */
  noteSecretShown(): void {
    this.hadHelp = true;
  }

  facts(): RoundFacts {
    const { id, label: rules, seats, assisted, stopwatch, origin } = this;
    const game = this.edition.game.name;
    return {
      game,
      id,
      rules,
      maker: seats.maker,
      assisted,
      ms: stopwatch.read(),
      ...factsOfOrigin(origin),
    };
  }
}
