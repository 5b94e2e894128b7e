import type { GameName } from '../config/games.js';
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

export class FileRecorder implements Recorder {
  readonly isPersistent: boolean = true;

  constructor(
    private readonly saves: SaveFolder,
    private readonly rounds: RoundLog,
  ) {}

  newSlot(game: GameName): SaveSlot {
    return this.saves.newSlot(game);
  }

  log(result: FinishedRound, settings: unknown): void {
    this.rounds.append(result, settings);
  }

  unfinishedTry(puzzle: DailyId): UnfinishedRound | undefined {
    return this.findTry(puzzle)?.save;
  }

  claimTry(puzzle: DailyId): Claimed | undefined {
    const found = this.findTry(puzzle);
    return found && this.saves.claim(found);
  }

  finishedTry(puzzle: DailyId): FinishedRound | undefined {
    return this.rounds.search(puzzle.daily!).find((round) => isTryOf(puzzle, round));
  }

  /** Version 1 could keep several tries of one puzzle. The first of them goes on. */
  private findTry(puzzle: DailyId): Found | undefined {
    const tries = this.saves.list(puzzle.game).filter(({ save }) => isTryOf(puzzle, save));
    return tries.find(({ save }) => !save.retry) ?? tries[0];
  }
}
