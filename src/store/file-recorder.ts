import type { GameName } from '../config/games.js';
import { removeIfThere } from './files.js';
import {
  type Claimed,
  type DailyId,
  type FinishedRound,
  type Recorder,
  type SaveSlot,
  type UnfinishedRound,
  isTryOf,
} from './recorder.js';
import type { RoundLog } from './round-log.js';
import type { Found, SaveFolder } from './save-folder.js';
import { UnloggedRounds } from './unlogged-rounds.js';

export class FileRecorder implements Recorder {
  readonly isPersistent: boolean = true;

  private readonly unlogged: UnloggedRounds;

  constructor(
    private readonly saves: SaveFolder,
    private readonly rounds: RoundLog,
  ) {
    this.unlogged = new UnloggedRounds(saves.path);
  }

  newSlot(game: GameName): SaveSlot {
    return this.saves.newSlot(game);
  }

  log(result: FinishedRound, settings: unknown): void {
    this.catchUp();
    this.rounds.append(result, settings);
  }

  logLater(result: FinishedRound, settings: unknown): void {
    this.unlogged.add(result, settings);
  }

  catchUp(): void {
    for (const { file, round, settings } of this.unlogged.list()) {
      this.rounds.append(round, settings);
      removeIfThere(file);
    }
  }

  unfinishedTry(puzzle: DailyId): UnfinishedRound | undefined {
    return this.findTry(puzzle)?.save;
  }

  claimTry(puzzle: DailyId): Claimed | undefined {
    const found = this.findTry(puzzle);
    return found && this.saves.claim(found);
  }

  finishedTry(puzzle: DailyId): FinishedRound | undefined {
    const waiting = this.unlogged.list().map(({ round }) => round);
    return [...this.rounds.search(puzzle.daily!), ...waiting].find((round) =>
      isTryOf(puzzle, round),
    );
  }

  /** Version 1 could keep several tries of one puzzle. The first of them goes on. */
  private findTry(puzzle: DailyId): Found | undefined {
    const tries = this.saves.list(puzzle.game).filter(({ save }) => isTryOf(puzzle, save));
    return tries.find(({ save }) => !save.retry) ?? tries[0];
  }
}
