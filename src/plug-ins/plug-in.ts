import { basename } from 'node:path';
import type { Newable } from 'inversify';
import type { Config } from '../config/config.js';
import { BUILT_INS, type Implementation, type Slot } from '../config/slots.js';
import { digest } from '../core/digest.js';
import type { SetupError } from '../core/errors.js';
import { asCopyOf, sharesMethod } from '../core/spreadable.js';
import { Caller, faultOf, show } from './caller.js';
import { CONTRACTS } from './contracts.js';
import { PassThroughCheck } from './pass-through.js';
import { DEFAULT_MEMBERS, SELF_DESCRIPTIONS } from './self-description.js';
import type { Watchdog } from './watchdog.js';

type Members = Record<string, unknown>;
type Method = (...args: unknown[]) => unknown;

/** What a plug-in's default export is made into a part with. */
export interface PlugInDependencies {
  readonly config: Config;
  readonly watchdog: Watchdog;
  /** The parts that the slot's contract gives to a factory. */
  readonly given: Readonly<Record<string, unknown>>;
  /** Builds a class, which gets `base` where it injects its own slot. */
  construct(type: Newable<object>, base: object): object;
}

/** The methods whose answers make a round's secret, or the computer's moves. */
const CHECKED_FOR_PASS_THROUGH = ['nextInt', 'nextSecret', 'makeSecret', 'nextGuess', 'dodge'];

/** A user's module for one slot. */
export class PlugIn {
  constructor(
    readonly slot: Slot,
    private readonly implementation: Implementation,
    private readonly exported: Newable<object> | Method,
  ) {}

  create(below: object, dependencies: PlugInDependencies): object {
    const { slot, exported } = this;
    const { config, watchdog, given } = dependencies;
    const { use, options } = this.implementation;
    const contract = CONTRACTS[slot];
    const caller = new Caller(slot, this.implementation, config, watchdog);
    const passThrough = new PassThroughCheck();
    const base = this.baseFrom(below as Members, caller, passThrough);

    const made = isClass(exported)
      ? caller.call('its constructor', () => dependencies.construct(exported, base))
      : caller.call('its factory', () => exported({ ...given, config, options, base }));
    if (typeof made !== 'object' || made === null || caller.isPromise(made))
      throw caller.fault(
        `its factory must return the implementation at once, and returned ${show(made)}.`,
      );

    const memberOf = (name: string): unknown =>
      caller.call(`its member ${name}`, () => (made as Members)[name]);
    const part: Members = Object.fromEntries(
      (contract.values ?? []).map((name) => [name, memberOf(name)]),
    );
    for (const [name, method] of Object.entries(contract.methods)) {
      const own = memberOf(name);
      if (typeof own !== 'function' && !method.optional)
        throw caller.fault(`it has no method ${name}.`);
      if (typeof own !== 'function' || isInheritedDescription(made as Members, slot, name))
        continue;
      // Left as it was, the solver still knows a built-in method, and takes its fast path.
      if (own === base[name]) part[name] = boundMethod(below, name);
      else {
        const checked = caller.checked(name, method, (own as Method).bind(made));
        part[name] = asCopyOf(
          `${use} ${name}`,
          CHECKED_FOR_PASS_THROUGH.includes(name) ? passThrough.compare(checked) : checked,
        );
      }
    }
    const name = basename(use) + (Object.keys(options).length > 0 ? ` (${digest(options)})` : '');
    const layered = {
      part,
      base: below,
      name,
      rules: config,
      given,
      hasPassedAllThrough: () => passThrough.hasPassedAllThrough,
    };
    for (const [member, value] of Object.entries(DEFAULT_MEMBERS[slot]?.(layered as never) ?? {}))
      part[member] ??=
        typeof value === 'function' ? () => watchdog.interruptible(value as Method) : value;
    return part;
  }

  fault(cause: string): SetupError {
    return faultOf(this.slot, this.implementation, cause);
  }

  private baseFrom(below: Members, caller: Caller, passThrough: PassThroughCheck): Members {
    const { methods, values = [] } = CONTRACTS[this.slot];
    const names = Object.keys(methods).filter(
      (name) => below[name] && !SELF_DESCRIPTIONS.includes(name),
    );
    const bound = names.map((name) => {
      const method = boundMethod(below, name);
      const untimed = methods[name]!.mayWait ? caller.untimed(method) : method;
      return [
        name,
        CHECKED_FOR_PASS_THROUGH.includes(name) ? passThrough.listenTo(untimed) : untimed,
      ];
    });
    return Object.fromEntries([...values.map((name) => [name, below[name]]), ...bound]) as Members;
  }
}

function boundMethod(part: object, name: string): Method {
  const method = (part as Members)[name] as Method;
  return asCopyOf(method, method.bind(part));
}

/** A subclass of a built-in would otherwise pass for that built-in. */
function isInheritedDescription(made: Members, slot: Slot, name: string): boolean {
  const builtIns = Object.values(BUILT_INS[slot]) as { prototype?: Members }[];
  return (
    SELF_DESCRIPTIONS.includes(name) &&
    builtIns.some(({ prototype = {} }) => sharesMethod(made, prototype, name))
  );
}

export function isClass(
  exported: Newable<object> | ((...args: never[]) => unknown),
): exported is Newable<object> {
  const members = Object.getOwnPropertyNames(exported.prototype ?? {});
  return members.length > 1 || /^class\b/.test(Function.prototype.toString.call(exported));
}
