import { setImmediate } from 'node:timers';
import { type Context, Script, createContext } from 'node:vm';
import { inject, injectable } from 'inversify';
import { errorCode } from '../core/errors.js';
import { Signals } from '../core/signals.js';
import { CallTimer } from './call-timer.js';

/** Watching a lone call costs a thread. Work that makes more than this belongs in `interruptible`. */
const CALLS_WATCHED_PER_TURN = 100;

/** How long a plug-in's calls may take. */
export interface TimeLimit {
  readonly seconds: number;
  exceededBy(subject: string): Error;
}

/** Keeps a plug-in that loops from outlasting Ctrl-C, SIGTERM or its time limit. */
@injectable()
export class Watchdog {
  private readonly script = new Script('work()');
  private readonly context: Context = createContext();
  private readonly timer = new CallTimer();
  private calls = 0;
  private isWatching = false;
  /** The call under way. Calls that it makes in turn count as its time. */
  private limit?: TimeLimit;
  private subject = '';

  constructor(@inject(Signals) private readonly signals: Signals) {}

  /** If the call is not back in time, the limit's error is thrown here or by `interruptible`. */
  call<T>(work: () => T, limit: TimeLimit, subject: string): T {
    if (this.limit) return work();
    this.limit = limit;
    this.subject = subject;
    try {
      if (this.isWatching) return this.timed(work, limit.seconds);
      if (this.countCall() <= CALLS_WATCHED_PER_TURN) return this.watch(work, limit.seconds * 1000);
      this.signals.leaveToSystem(['SIGINT']);
      return work();
    } finally {
      this.limit = undefined;
    }
  }

  /** For work that calls plug-ins many times, and may take as long as it needs. Each call is timed. */
  interruptible<T>(work: () => T): T {
    if (this.isWatching) return work();
    this.countCall();
    return this.watch(work, undefined);
  }

  private timed<T>(work: () => T, seconds: number): T {
    this.timer.start(seconds);
    try {
      return work();
    } finally {
      this.timer.stop();
    }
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
    const { limit } = this;
    this.isWatching = true;
    try {
      this.context.work = work;
      return this.script.runInContext(this.context, {
        timeout,
        breakOnSigint: true,
        displayErrors: false,
      }) as T;
    } catch (error) {
      if (this.timer.reset() || errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
        throw this.limit!.exceededBy(this.subject);
      if (errorCode(error) === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') this.signals.interrupt();
      throw error;
    } finally {
      // A script that is broken off runs none of its own `finally` blocks.
      this.limit = limit;
      this.isWatching = false;
      this.timer.reset();
    }
  }
}
