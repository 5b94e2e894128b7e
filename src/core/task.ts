import { setImmediate } from 'node:timers/promises';
import { steadyTime } from './clock.js';

/** Long work that pauses now and then, so that signals, keys and requests are still served. */
export type Task<T> = Generator<void, T, void>;

const SLICE_MS = 2;

export async function run<T>(task: Task<T>, signal?: AbortSignal): Promise<T> {
  const pace = new Pace();
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    if (!pace.isDue) continue;
    await pace.pause();
    signal?.throwIfAborted();
  }
}

/** For a caller that nobody is waiting on. */
export function runAtOnce<T>(task: Task<T>): T {
  for (let step = task.next(); ; step = task.next()) if (step.done) return step.value;
}

/** Tells a long loop when to let the event loop have a turn. */
export class Pace {
  private pauseAt = steadyTime() + SLICE_MS;

  get isDue(): boolean {
    return steadyTime() >= this.pauseAt;
  }

  async pause(): Promise<void> {
    await setImmediate();
    this.pauseAt = steadyTime() + SLICE_MS;
  }
}

/** Gives up, with `undefined`, once `hasTime` says no. */
export function* runWhile<T>(hasTime: () => boolean, task: Task<T>): Task<T | undefined> {
  while (hasTime()) {
    const step = task.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

export function* filtered<T>(items: readonly T[], keep: (item: T) => boolean): Task<T[]> {
  const kept: T[] = [];
  for (let at = 0; at < items.length; at++) {
    if (keep(items[at]!)) kept.push(items[at]!);
    if (at % 4096 === 4095) yield;
  }
  return kept;
}
