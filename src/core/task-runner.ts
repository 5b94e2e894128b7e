import { type Task, run } from './task.js';

/** What work throws when it is stopped. */
export class StoppedError extends Error {}

/** Runs the long work of one edition, so that one call stops whatever is under way. */
export class TaskRunner {
  /** How far the running task has come, from 0 to 1, if it says. */
  progress?: number;
  private controller?: AbortController;

  run<T>(task: Task<T>): Promise<T> {
    this.progress = undefined;
    return run(task, this.signal);
  }

  /** For work that cannot be stopped, such as a plug-in's: a stop ends the wait for it. */
  waitFor<T>(work: T | Promise<T>): Promise<T> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal.reason as Error);
      signal.addEventListener('abort', abort);
      Promise.resolve(work)
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abort));
    });
  }

  stop(): void {
    this.controller?.abort(new StoppedError());
    this.controller = undefined;
  }

  private get signal(): AbortSignal {
    return (this.controller ??= new AbortController()).signal;
  }
}
