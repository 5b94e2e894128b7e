import { clearInterval, setInterval } from 'node:timers';
import { inspect } from 'node:util';
import type { Implementation, Slot } from '../config/slots.js';
import { SetupError, reasonOf } from '../core/errors.js';
import { isCount } from '../core/lists.js';
import { StoppedError } from '../core/task-runner.js';
import type { Row } from '../parts/code.js';
import type { Rules } from '../parts/rules.js';
import type { MethodContract } from './contracts.js';
import { isPromise } from './pass-through.js';
import type { TimeLimit, Watchdog } from './watchdog.js';

type Method = (...args: unknown[]) => unknown;

export const TIME_LIMIT_SECONDS = 10;
/** How often a method that must be pure is asked the same thing twice. */
const CALLS_PER_RECHECK = 64;

/** Makes the calls into one plug-in, and turns whatever goes wrong into an error that names it. */
export class Caller implements TimeLimit {
  readonly seconds: number;
  private waitsForBase = 0;

  constructor(
    private readonly slot: Slot,
    private readonly implementation: Implementation,
    private readonly rules: Rules,
    private readonly watchdog: Watchdog,
  ) {
    const { timeLimit } = implementation.options;
    this.seconds = isCount(timeLimit) && timeLimit > 0 ? timeLimit : TIME_LIMIT_SECONDS;
  }

  call(subject: string, work: () => unknown): unknown {
    try {
      return this.watchdog.call(work, this, subject);
    } catch (error) {
      throw this.blame(subject, error);
    }
  }

  /** The method, held to its contract. */
  checked(name: string, contract: MethodContract, method: Method): Method {
    let calls = 0;
    const check = (result: unknown, args: unknown[]): unknown => {
      if (!this.isPromise(result) && contract.holds(result, args[0], this.rules)) return result;
      throw this.fault(`${name} must return ${contract.returns}, and returned ${show(result)}.`);
    };
    return (...args) => {
      const ask = (): unknown => this.call(name, () => method(...args.map(copyOf)));
      const result = ask();
      if (contract.mayWait && isPromise(result))
        return this.settled(name, result).then((value) => check(value, args));
      check(result, args);
      if (contract.isPure && calls++ % CALLS_PER_RECHECK === 0 && ask() !== result)
        throw this.fault(`${name} gave two replies to the same guess.`);
      return result;
    };
  }

  /** For a method of the base, whose time is not the plug-in's. */
  untimed(method: Method): Method {
    return (...args) => {
      const result = method(...args);
      if (!isPromise(result)) return result;
      this.waitsForBase++;
      return result.finally(() => this.waitsForBase--);
    };
  }

  /** Nobody will wait for a promise where none belongs, so its failure must not crash the program. */
  isPromise(value: unknown): boolean {
    if (isPromise(value)) value.then(undefined, () => {});
    return isPromise(value);
  }

  fault(cause: string): SetupError {
    return faultOf(this.slot, this.implementation, cause);
  }

  exceededBy(subject: string): SetupError {
    return this.fault(
      `${subject} gave no answer in ${this.seconds} s, and was stopped. The option timeLimit gives it more seconds.`,
    );
  }

  private settled(name: string, promise: Promise<unknown>): Promise<unknown> {
    let timer: NodeJS.Timeout;
    return new Promise((resolve, reject) => {
      timer = setInterval(
        () => this.waitsForBase || reject(this.exceededBy(name)),
        this.seconds * 1000,
      );
      promise.then(resolve, reject);
    })
      .catch((error: unknown) => Promise.reject(this.blame(name, error)))
      .finally(() => clearInterval(timer));
  }

  private blame(subject: string, error: unknown): Error {
    if (error instanceof SetupError || error instanceof StoppedError) return error;
    return this.fault(`${subject} threw: ${reasonOf(error)}`);
  }
}

export function faultOf(slot: Slot, { use }: Implementation, cause: string): SetupError {
  return new SetupError(`The ${slot} plug-in ${use} is broken: ${cause}`);
}

/** Codes and rows are copied, so that a plug-in that sorts its argument changes no guess. */
function copyOf(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  if (typeof value[0] === 'number') return value.slice();
  return (value as Row[]).map((row) => ({ ...row, guess: row.guess.slice() }));
}

export function show(value: unknown): string {
  if (isPromise(value)) return 'a promise: it may not be async';
  return inspect(value, {
    depth: 1,
    breakLength: Infinity,
    maxArrayLength: 8,
    maxStringLength: 40,
  });
}
