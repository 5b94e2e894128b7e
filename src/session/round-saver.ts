import { randomUUID } from 'node:crypto';
import { inject, injectable } from 'inversify';
import { Config, type Settings } from '../config/config.js';
import type { Seats } from '../config/players.js';
import { Clock } from '../core/clock.js';
import { Stopwatch } from '../core/stopwatch.js';
import {
  type FinishedRound,
  type MatchState,
  Recorder,
  type RoundFacts,
  type RoundId,
} from '../store/recorder.js';
import { GameDefinition } from './game-definition.js';
import { type GameRound, RoundFactory } from './game-round.js';
import { type Opening, type Origin, factsOfOrigin, isPractice } from './opening.js';
import { settingsToSave } from './rules/stored-rules.js';

/** What a session knows of one round beside its moves. */
export interface RoundRecord {
  readonly id: string;
  readonly origin: Origin;
  readonly seats: Seats;
  /** The label that a resumed round was saved under. */
  readonly label?: string;
  readonly stopwatch: Stopwatch;
  assisted: boolean;
  /** Whether a guess was ever made. From then on, leaving the round is a loss. */
  begun: boolean;
  isSaved: boolean;
}

/** Reports a session's rounds to the Recorder. */
@injectable()
export class RoundSaver {
  private savedSettings?: Settings;

  constructor(
    @inject(GameDefinition) private readonly game: GameDefinition,
    @inject(RoundFactory) private readonly factory: RoundFactory,
    @inject(Config) private readonly config: Config,
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(Clock) private readonly clock: Clock,
  ) {}

  newRecord({ origin, save }: Opening, seats: Seats): RoundRecord {
    return {
      id: save?.id ?? randomUUID(),
      origin,
      seats,
      label: save?.rules,
      stopwatch: new Stopwatch(this.clock, save?.ms ?? 0),
      assisted: save?.assisted ?? origin.kind === 'challenge',
      begun: save?.begun ?? false,
      isSaved: save !== undefined,
    };
  }

  /** Without a round, or before its secret is set, only the match is saved. */
  save(record: RoundRecord, match: MatchState, round?: GameRound, replaced?: RoundRecord): void {
    if (this.isRecorded(record) && record.origin.kind !== 'puzzle') {
      const moves =
        round && round.phase !== 'secret'
          ? round.toMoves()
          : { secret: '', moves: [], undealt: true };
      const { seats, begun } = record;
      const save = { ...this.factsOf(record), ...seats, ...moves, begun, match };
      record.isSaved = this.recorder.save(save, this.settings, replaced && this.idOf(replaced));
    }
    // After a failure the older save is all that holds the match, so it stays.
    if (replaced && (record.isSaved || !this.recorder.isPersistent)) this.remove(replaced);
  }

  /** Adds the round to the history, if a person was the breaker. False if that failed. */
  log(record: RoundRecord, round: GameRound): boolean {
    if (!this.isRecorded(record) || record.seats.breaker !== 'human') return true;
    return this.recorder.log(this.resultOf(record, round), this.settings);
  }

  remove(record: RoundRecord): void {
    if (this.isRecorded(record)) this.recorder.remove(this.idOf(record));
    record.isSaved = false;
  }

  /** Lets other sessions resume the round. */
  release(record: RoundRecord): void {
    this.recorder.release(this.idOf(record));
  }

  /** Whether another session has taken the round over. */
  isTakenOver(record: RoundRecord): boolean {
    return record.isSaved && !this.recorder.holds(this.idOf(record));
  }

  /** Practice is never recorded. Without a data folder only daily puzzles are, so that a test's
   * spies see no calls that only work out the label. */
  private isRecorded({ origin }: RoundRecord): boolean {
    return !isPractice(origin) && (this.recorder.isPersistent || origin.kind === 'daily');
  }

  private get settings(): Settings {
    return (this.savedSettings ??= settingsToSave(this.config, this.game));
  }

  private idOf({ id }: RoundRecord): RoundId {
    return { game: this.game.name, id };
  }

  private factsOf(record: RoundRecord): RoundFacts {
    const { seats, assisted, stopwatch, origin, label = this.factory.label(origin) } = record;
    const facts = { rules: label, maker: seats.maker, assisted, ms: stopwatch.read() };
    return { ...this.idOf(record), ...facts, ...factsOfOrigin(origin) };
  }

  private resultOf(record: RoundRecord, round: GameRound): FinishedRound {
    const { won, guesses } = round.outcome!;
    const result = { ...this.factsOf(record), at: this.clock(), won, guesses };
    if (record.origin.kind === 'puzzle') return result;
    const { secret, moves } = round.toMoves();
    return { ...result, secret, moves: moves.join(';') };
  }
}
