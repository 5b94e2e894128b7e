import {
  type Claimed,
  type FinishedRound,
  type DailyId,
  type Recorder,
  type SaveSlot,
  type UnfinishedRound,
  isTryOf,
} from './recorder.js';

/** Saves nothing, but a daily puzzle still has one first try for as long as the program runs. */
export class MemoryRecorder implements Recorder {
  readonly isPersistent: boolean = false;
  private readonly unfinished = new Map<SaveSlot, UnfinishedRound>();
  private readonly finished: FinishedRound[] = [];

  newSlot(): SaveSlot {
    const { unfinished } = this;
    const slot: SaveSlot = {
      get isHeld() {
        return unfinished.has(slot);
      },
      write: (round) => void unfinished.set(slot, round),
      remove: () => void unfinished.delete(slot),
      release: () => {},
    };
    return slot;
  }

  log(result: FinishedRound): void {
    this.finished.push(result);
  }

  /** Never needed, since `log` cannot fail. */
  logLater(): void {}

  catchUp(): void {}

  unfinishedTry(puzzle: DailyId): UnfinishedRound | undefined {
    return [...this.unfinished.values()].find((round) => isTryOf(puzzle, round));
  }

  claimTry(puzzle: DailyId): Claimed | undefined {
    const [holder, save] = [...this.unfinished].find(([, round]) => isTryOf(puzzle, round)) ?? [];
    if (!holder || !save) return undefined;
    const slot = this.newSlot();
    this.unfinished.set(slot, save).delete(holder);
    return { slot, save };
  }

  finishedTry(puzzle: DailyId): FinishedRound | undefined {
    return this.finished.find((round) => isTryOf(puzzle, round));
  }
}
