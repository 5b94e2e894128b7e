import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { type Config, SLOTS, type Slot, isPlugIn } from '../config/config.js';
import { SetupError, reasonOf } from '../core/errors.js';
import { importModule } from '../core/import-module.js';
import type { Row } from '../mastermind/code.js';
import type { Feedback } from '../mastermind/feedback.js';
import type { Line } from '../mastermind/line.js';
import type { Peg } from '../mastermind/peg.js';
import { scoreByCounts } from '../mastermind/scoring.js';
import { CONTRACTS, type Promised } from './contracts.js';

/** What a plug-in's factory is given. Each slot gets the parts that come before it. */
export interface PlugInContext<T> {
  readonly config: Config;
  readonly options: Readonly<Record<string, unknown>>;
  /** The slot's default implementation, as a plain object to spread or to call. */
  readonly base: T;
  readonly peg?: Peg;
  readonly line?: Line;
  readonly feedback?: Feedback;
}

type Members = Record<string, unknown>;
type Method = (...args: unknown[]) => unknown;

/** A user's module for one slot. */
export class PlugIn {
  constructor(
    private readonly slot: Slot,
    private readonly path: string,
    private readonly factory: (context: PlugInContext<unknown>) => unknown,
  ) {}

  create<T extends object>(context: PlugInContext<T>): T {
    const base = this.withMethods(context.base, (method) => method.bind(context.base));
    const made = this.call('its factory', () => this.factory({ ...context, base }));
    if (typeof made !== 'object' || made === null || 'then' in made) {
      throw this.fault(
        `its factory must return the implementation at once, and returned ${show(made)}.`,
      );
    }
    return this.withMethods(made, (method, name, promised) => (...args) => {
      const result = this.call(name, () => method.apply(made, args.map(copyOf)));
      if (promised.holds(result, args[0])) return result;
      throw this.fault(`${name} must return ${promised.returns}, and returned ${show(result)}.`);
    }) as T;
  }

  fault(cause: string): SetupError {
    return new SetupError(`The ${this.slot} plug-in ${this.path} is broken: ${cause}`);
  }

  private withMethods(
    part: object,
    wrap: (method: Method, name: string, promised: Promised) => Method,
  ): object {
    const members = part as Members;
    if (this.slot === 'peg') return { noun: members.noun, faces: members.faces };
    const methods = Object.entries(CONTRACTS[this.slot]).flatMap(([name, promised]) => {
      const method = members[name];
      if (method === undefined && promised.optional) return [];
      if (typeof method !== 'function') throw this.fault(`it has no method ${name}.`);
      // The solver knows the built-in scoring by identity, and then takes its fast path.
      return [[name, method === scoreByCounts ? method : wrap(method as Method, name, promised)]];
    });
    return Object.fromEntries(methods) as object;
  }

  private call(name: string, work: () => unknown): unknown {
    try {
      return work();
    } catch (error) {
      throw error instanceof SetupError ? error : this.fault(`${name} threw: ${reasonOf(error)}`);
    }
  }
}

export type PlugIns = Partial<Record<Slot, PlugIn>>;

export async function loadPlugIns({ implementations }: Config): Promise<PlugIns> {
  const plugIns: PlugIns = {};
  for (const slot of SLOTS) {
    const { use } = implementations[slot];
    if (!isPlugIn(use)) continue;
    const subject = `The ${slot} plug-in ${use}`;
    const module = await importModule<Members>(pathToFileURL(use).href).catch((error: unknown) => {
      const hint = /export|import statement/.test(reasonOf(error))
        ? ' If it is an ES module, name it .mjs.'
        : '';
      throw new SetupError(`${subject} does not load: ${reasonOf(error)}.${hint}`);
    });
    if (typeof module.default !== 'function') {
      throw new SetupError(`${subject} needs a factory function as its default export.`);
    }
    plugIns[slot] = new PlugIn(slot, use, module.default as Method);
  }
  return plugIns;
}

/** Codes and rows are copied, so that a plug-in that sorts its argument changes no guess. */
function copyOf(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  if (typeof value[0] === 'number') return value.slice();
  return (value as Row[]).map((row) => ({ ...row, guess: row.guess.slice() }));
}

function show(value: unknown): string {
  return inspect(value, {
    depth: 1,
    breakLength: Infinity,
    maxArrayLength: 8,
    maxStringLength: 40,
  });
}
