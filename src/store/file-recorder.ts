import { inject, injectable } from 'inversify';
import { Clock } from '../core/clock.js';
import { Wording } from '../wording/wording.js';
import { causeOf, explainUnread } from './faults.js';
import { NewerFormatError } from './format.js';
import {
  DataFolder,
  type FinishedRound,
  type PuzzleId,
  type Recorder,
  type RoundId,
  type UnfinishedRound,
  isTryOf,
} from './recorder.js';
import { RoundLog } from './round-log.js';
import { Saves } from './saves.js';

/** Writes one session's rounds to disk. It is their owner in `Saves`, so no other session deletes them. */
@injectable()
export class FileRecorder implements Recorder {
  readonly warnings: string[] = [];
  readonly isPersistent: boolean = true;

  constructor(
    @inject(Saves) private readonly saves: Saves,
    @inject(RoundLog) private readonly rounds: RoundLog,

    @inject(DataFolder) private readonly folder: string,
    @inject(Clock) private readonly clock: Clock,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  save(round: UnfinishedRound, settings: unknown, replaced?: RoundId): boolean {
    const save = { ...round, at: this.clock(), settings };
    return this.attempt(() => this.saves.write(save, this, replaced));
  }

  log(result: FinishedRound, settings: unknown): boolean {
    return this.attempt(() => this.rounds.append(result, settings));
  }

  remove(round: RoundId): void {
    this.attempt(() => this.saves.remove(round, this));
  }

  release(round: RoundId): void {
    this.attempt(() => this.saves.release(round, this));
  }

  claim({ game, id }: RoundId, force: boolean): boolean {
    const found = this.saves.all(game).find(({ save }) => save.id === id);
    return (
      found !== undefined && (force || !this.saves.isInPlay(found)) && this.saves.claim(found, this)
    );
  }

  holds(round: RoundId): boolean {
    return this.saves.holds(round, this);
  }

  /** Version 1 could keep several tries of one puzzle. The first of them goes on. */
  unfinishedTry(puzzle: PuzzleId): UnfinishedRound | undefined {
    const tries = this.saves
      .all(puzzle.game)
      .map(({ save }) => save)
      .filter((save) => isTryOf(puzzle, save));
    return tries.find(({ retry }) => !retry) ?? tries[0];
  }

  finishedTry(puzzle: PuzzleId): FinishedRound | undefined {
    return this.rounds.search(puzzle.daily!).find((round) => isTryOf(puzzle, round));
  }

  private attempt(work: () => void): boolean {
    const { wording, folder } = this;
    try {
      work();
      return true;
    } catch (error) {
      const cause =
        error instanceof NewerFormatError
          ? explainUnread(error.file, error, wording)
          : wording.say('cannotSave', { folder, reason: causeOf(error, wording) });
      this.warnings[0] ??= `${cause} ${wording.say('gameGoesOn')}`;
      return false;
    }
  }
}
