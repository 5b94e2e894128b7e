import { setImmediate } from 'node:timers';
import { type Context, Script, createContext } from 'node:vm';
import { inject, injectable } from 'inversify';
import { errorCode } from '../core/errors.js';
import { Signals } from '../core/signals.js';

/** Watching a call costs a thread. The solver makes millions, and is watched slice by slice. */
const CALLS_WATCHED_PER_TURN = 20;

export class TimeoutError extends Error {}

/** Keeps a plug-in that loops from outlasting Ctrl-C, SIGTERM or its time limit. */
@injectable()
export class Watchdog {
  private readonly script = new Script('work()');
  private readonly context: Context = createContext();
  private calls = 0;
  private isWatching = false;

  constructor(@inject(Signals) private readonly signals: Signals) {}

  /** Throws a TimeoutError if the call has not returned in time. */
  call<T>(work: () => T, seconds: number): T {
    if (this.isWatching) return work();
    if (this.countCall() <= CALLS_WATCHED_PER_TURN) return this.watch(work, seconds * 1000);
    this.signals.leaveToSystem(['SIGINT']);
    return work();
  }

  /** For work that calls plug-ins many times, and may take as long as it needs. */
  interruptible<T>(work: () => T): T {
    if (this.isWatching) return work();
    this.countCall();
    return this.watch(work, undefined);
  }

  private countCall(): number {
    if (this.calls === 0) {
      this.signals.leaveToSystem(['SIGTERM', 'SIGHUP']);
      this.awaitQuiet();
    }
    return ++this.calls;
  }

  /** A signal could be lost as its handler comes and goes, so that waits for a turn with no call. */
  private awaitQuiet(): void {
    setImmediate(() => {
      this.calls = 0;
      setImmediate(() => this.calls === 0 && this.signals.handle());
    });
  }

  private watch<T>(work: () => T, timeout: number | undefined): T {
    this.isWatching = true;
    try {
      this.context.work = work;
      return this.script.runInContext(this.context, {
        timeout,
        breakOnSigint: true,
        displayErrors: false,
      }) as T;
    } catch (error) {
      if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') this.signals.interrupt();
      throw errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new TimeoutError() : error;
    } finally {
      this.isWatching = false;
    }
  }
}
