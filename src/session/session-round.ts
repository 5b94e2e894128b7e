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
  private hasSecret: boolean;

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
    this.hadMoves = (save?.begun ?? false) && !this.isPractice;
    this.hasSecret = round.phase !== 'secret';
    this.hadHelp =
      save?.assisted || this.traits.isAssisted || edition.config.showSecret || !round.isFair;
  }

  get isPractice(): boolean {
    return !this.traits.isCounted;
  }

  get assisted(): boolean {
    return this.hadHelp;
  }

  get isInMatch(): boolean {
    return this.matchBefore.players.alternate && !this.isPractice;
  }

  /** Whether a guess was ever made. From then on, leaving the round is a loss. */
  get begun(): boolean {
    return this.hadMoves;
  }

  /** Even with no guess made, giving up uses up the day's first try, and in a match costs points. */
  get isCounted(): boolean {
    return this.hadMoves || this.traits.hasOneTry === true || (this.isInMatch && this.hasSecret);
  }

  get label(): string {
    return this.savedLabel ?? this.edition.label(this.origin);
  }

  noteAction(type: ActionType): void {
    this.hasSecret ||= this.round.phase !== 'secret';
    this.hadHelp ||= ACTIONS[type].assists ?? false;
    this.hadMoves ||= this.round.hasMoves && !this.isPractice;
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
