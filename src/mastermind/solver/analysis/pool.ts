// Pool libraries leave the main thread idle. Here it takes jobs too, which hides the workers'
// start-up, and a job can go back to the thread that remembers its earlier work.
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../../../core/package-file.js';
import { type Task, run } from '../../../core/task.js';
import type { Narrowing } from '../optimal/narrowing.js';
import type { Board, Space } from '../space.js';
import { type CostJob, Jobs, type PlanJob } from './jobs.js';
import type { Plan } from './plan.js';

export interface WorkerSetup {
  readonly board: Board;
  readonly bytes: Uint8Array;
  readonly narrowing?: Narrowing;
}

export type WorkerJob = { readonly cost: CostJob } | { readonly plan: PlanJob };

export interface Thread {
  cost(job: CostJob): Promise<number>;
  plan(job: PlanJob): Promise<Plan | undefined>;
}

export class Pool {
  readonly local: Jobs;
  readonly main: Thread;
  private readonly workers: Worker[] = [];
  private readonly started: Promise<Thread>[] = [];

  constructor(
    space: Space,
    readonly threads: number,
    narrowing?: Narrowing,
  ) {
    this.local = new Jobs(space, narrowing);
    this.main = {
      cost: (job) => runAndListen(this.local.cost(job)),
      plan: (job) => runAndListen(this.local.plan(job)),
    };
    const workerData: WorkerSetup = { board: space.board, bytes: space.codes.bytes, narrowing };
    while (this.workers.length < threads - 1) {
      const worker = new Worker(packageFile('dist/lib/worker.cjs'), { workerData, execArgv: [] });
      this.workers.push(worker);
      this.started.push(connect(worker));
    }
  }

  /** Hands out the items in order, each to the next free thread. */
  each<T>(items: readonly T[], work: (item: T, thread: Thread) => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      let [taken, done] = [0, 0];
      if (items.length === 0) resolve();
      const keepBusy = async (thread: Thread): Promise<void> => {
        while (taken < items.length) {
          await work(items[taken++]!, thread);
          if (++done === items.length) resolve();
        }
      };
      const takers = [Promise.resolve(this.main), ...this.started];
      for (const thread of takers) thread.then(keepBusy).catch(reject);
    });
  }

  close(): void {
    for (const worker of this.workers) void worker.terminate();
  }
}

async function runAndListen<T>(task: Task<T>): Promise<T> {
  const result = await run(task);
  // A run of short jobs would otherwise never let the workers' messages in.
  await setImmediate();
  return result;
}

/** A worker answers in the order that it was asked; its first message says that it is ready. */
async function connect(worker: Worker): Promise<Thread> {
  const waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
  const answer = <T>(): Promise<T> =>
    new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  const ask = <T>(request: WorkerJob): Promise<T> => {
    worker.postMessage(request);
    return answer();
  };
  worker.on('message', (message: unknown) => waiting.shift()?.resolve(message as never));
  worker.on('error', (error) => waiting.splice(0).forEach((asker) => asker.reject(error)));
  await answer();
  return { cost: (cost) => ask({ cost }), plan: (plan) => ask({ plan }) };
}
