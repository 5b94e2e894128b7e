import { inject, injectable } from 'inversify';
import {
  type FinishedRound,
  type PuzzleId,
  type Recorder,
  type RoundId,
  type UnfinishedRound,
  isTryOf,
} from './recorder.js';

/** What the sessions of one program share when nothing is saved. */
@injectable()
export class Memory {
  readonly unfinished: Map<string, { round: UnfinishedRound; holder?: Recorder }> = new Map();
  readonly finished: FinishedRound[] = [];
}

/** Saves nothing, but a daily puzzle still has one first try for as long as the program runs. */
@injectable()
export class MemoryRecorder implements Recorder {
  readonly warnings: readonly string[] = [];
  readonly isPersistent: boolean = false;

  constructor(@inject(Memory) private readonly memory: Memory) {}

  save(round: UnfinishedRound): boolean {
    this.memory.unfinished.set(round.id, { round, holder: this });
    return true;
  }

  log(result: FinishedRound): boolean {
    this.memory.finished.push(result);
    return true;
  }

  remove({ id }: RoundId): void {
    this.memory.unfinished.delete(id);
  }

  release(): void {}

  claim({ id }: RoundId): boolean {
    const kept = this.memory.unfinished.get(id);
    if (kept) kept.holder = this;
    return true;
  }

  holds({ id }: RoundId): boolean {
    return this.memory.unfinished.get(id)?.holder === this;
  }

  unfinishedTry(puzzle: PuzzleId): UnfinishedRound | undefined {
    return [...this.memory.unfinished.values()].find(({ round }) => isTryOf(puzzle, round))?.round;
  }

  finishedTry(puzzle: PuzzleId): FinishedRound | undefined {
    return this.memory.finished.find((round) => isTryOf(puzzle, round));
  }
}
