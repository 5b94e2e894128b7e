import { setImmediate } from 'node:timers/promises';
import { steadyTime } from './clock.js';
import { type Token, token } from './token.js';

/** Long work that pauses now and then, so that signals, keys and requests are still served. */
export type Task<T> = Generator<void, T, void>;

const SLICE_MS = 2;

/** Runs a piece of work that does not pause, and holds the plug-ins that it calls to their time. */
export type Interruptible = <T>(work: () => T) => T;
export const Interruptible: Token<Interruptible> = token('Interruptible');
export const RUN_DIRECTLY: Interruptible = (work) => work();

export async function run<T>(
  task: Task<T>,
  signal?: AbortSignal,
  guard: Interruptible = RUN_DIRECTLY,
): Promise<T> {
  const pace = new Pace();
  const runSlice = (): IteratorResult<void, T> => {
    let step = task.next();
    while (!step.done && !pace.isDue) step = task.next();
    return step;
  };
  for (;;) {
    const step = guard(runSlice);
    if (step.done) return step.value;
    await pace.pause();
    signal?.throwIfAborted();
  }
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
