/** Long work that pauses now and then, so that signals, keys and requests are still served. */
export type Task<T> = Generator<void, T, void>;

const SLICE_MS = 2;

export async function run<T>(task: Task<T>): Promise<T> {
  let pauseAt = performance.now() + SLICE_MS;
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    await new Promise((resume) => setImmediate(resume));
    pauseAt = performance.now() + SLICE_MS;
  }
}

/** Gives up, with `undefined`, once `isPatient` says no. */
export function* whilst<T>(isPatient: () => boolean, task: Task<T>): Task<T | undefined> {
  while (isPatient()) {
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
