// A timeout of node:vm costs a thread for each call, and the solver makes millions. Here a call only
// leaves its number in shared memory, and one thread sends SIGINT if a number stays too long.
import { clearTimeout, setTimeout } from 'node:timers';
import { Worker } from 'node:worker_threads';

/** The cells of the shared memory. */
const [CALL, SECONDS] = [0, 1];
/** What the first cell holds, if not a call's number. */
const [NONE, OVERDUE] = [0, -1];
const MAX_CELL = 2 ** 30 - 1;
const CHECKS_PER_SECOND = 10;
const IDLE_MS = 1_000;

/** It counts its checks and reads no clock, so the time of a suspended process does not count. */
const THREAD = `
  const cells = process.getBuiltinModule('node:worker_threads').workerData;
  let [seen, checks] = [${NONE}, 0];
  setInterval(() => {
    const call = Atomics.load(cells, ${CALL});
    [seen, checks] = [call, call === seen ? checks + 1 : 0];
    if (call <= ${NONE} || checks < cells[${SECONDS}] * ${CHECKS_PER_SECOND}) return;
    if (Atomics.compareExchange(cells, ${CALL}, call, ${OVERDUE}) === call)
      process.kill(process.pid, 'SIGINT');
  }, ${1000 / CHECKS_PER_SECOND});`;

/** Times calls that are made in a script with `breakOnSigint`, and breaks it off if one is overdue. */
export class CallTimer {
  private readonly cells = new Int32Array(new SharedArrayBuffer(8));
  private calls = 0;
  private thread?: Worker;
  private idle?: NodeJS.Timeout;
  /** On Windows a process that is sent SIGINT always ends. */
  private readonly canBreak = process.platform !== 'win32';

  start(seconds: number): void {
    if (!this.thread && this.canBreak) this.thread = this.startThread();
    this.calls = (this.calls % MAX_CELL) + 1;
    this.cells[SECONDS] = Math.min(seconds, MAX_CELL);
    this.cells[CALL] = this.calls;
  }

  stop(): void {
    // The signal is on its way, and must arrive while the script still runs.
    if (Atomics.compareExchange(this.cells, CALL, this.calls, NONE) === OVERDUE)
      Atomics.wait(this.cells, CALL, OVERDUE);
  }

  /** For when the script has ended. True if this timer broke it off. */
  reset(): boolean {
    clearTimeout(this.idle);
    if (this.thread) this.idle = setTimeout(() => this.endThread(), IDLE_MS).unref();
    return Atomics.exchange(this.cells, CALL, NONE) === OVERDUE;
  }

  private startThread(): Worker {
    const thread = new Worker(THREAD, {
      eval: true,
      workerData: this.cells,
      execArgv: [],
      env: {},
    });
    thread.unref();
    return thread;
  }

  private endThread(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }
}
