import {
  ContainerModule,
  type GetAllOptions,
  type Newable,
  type ResolutionContext,
} from 'inversify';
import { PART_SLOTS, SLOTS, type Slot } from '../config/slots.js';
import { SetupError } from '../core/errors.js';
import { Spreadable } from '../core/spreadable.js';
import { capitalised } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { checked } from '../parts/contracts.js';
import { WrappedPart, construct, isClass } from './construct.js';
import type { PlugInOptions } from './context.js';
import { WIRING } from './slots.js';

/** One call of `wrapPart`, as one container has loaded it. */
interface LoadedWrap {
  readonly module: ContainerModule;
  readonly slot: Slot;
  hasRun: boolean;
}
const LoadedWrap: Token<LoadedWrap> = token('LoadedWrap');

/** For each part that a wrap has made: that wrap's module, and those of the wraps below it. */
const wrapsAround = new WeakMap<object, readonly ContainerModule[]>();

/**
 * A module that wraps a part: in a function of it, or in a class that injects the same token, as a
 * class in config.yaml does.
 */
export function wrapPart<T extends object>(
  part: Token<T>,
  wrapper: ((base: T) => T) | Newable<T>,
  options: PlugInOptions = {},
): ContainerModule {
  const slot = SLOTS.find((each) => WIRING[each].token === part);
  if (!slot)
    throw new SetupError(
      'wrapPart takes one of the five parts, Codemaker, Codebreaker or Game. For any other token, use rebind.',
    );

  const wrap = (context: ResolutionContext, base: T): T => {
    // Spreading an ordinary instance would drop its methods.
    const spreadable = base instanceof Spreadable ? base : checked(slot, base);
    const made = isClass(wrapper)
      ? (construct(context, wrapper, slot, spreadable, options) as T)
      : wrapper(spreadable);
    if (made && made !== base) wrapsAround.set(made, [...(wrapsAround.get(base) ?? []), module]);
    return made;
  };

  const module: ContainerModule = new ContainerModule(({ bind, onActivation }) => {
    const loaded: LoadedWrap = { module, slot, hasRun: false };
    // The handler runs at each `get`, and a part must stay the same object for a spy to hold.
    const wrapped = new WeakMap<object, T>();
    bind(LoadedWrap).toConstantValue(loaded);
    onActivation(part, (context, base) => {
      // While a class is built, the token gives it its base, which must not be wrapped again.
      if (context.get(WrappedPart, { optional: true }) === base) return base;
      loaded.hasRun = true;
      if (wrapsAround.get(base)?.includes(module)) return base;
      if (!wrapped.has(base)) wrapped.set(base, wrap(context, base));
      return wrapped.get(base)!;
    });
  });
  return module;
}

/**
 * inversify activates a singleton or a constant of the user's only once, for all containers. A wrap
 * of one can therefore come too late, or reach a container that did not load it.
 */
export function checkWraps(resolver: Pick<ResolutionContext, 'get' | 'getAll'>): void {
  const withParents: GetAllOptions = { chained: true, optional: true };
  const loaded = resolver.getAll(LoadedWrap, withParents);
  for (const slot of PART_SLOTS) {
    const around = wrapsAround.get(resolver.get(WIRING[slot].token)) ?? [];
    const own = loaded.filter((each) => each.slot === slot);
    const hasRun = ({ module }: LoadedWrap): boolean =>
      own.some((each) => each.module === module && each.hasRun);
    const fault = !own.every(hasRun)
      ? 'was already built when a wrap of it was loaded'
      : around.some((module) => !own.some((each) => each.module === module)) &&
        'is shared with another container, which has wrapped it';
    if (fault)
      throw new SetupError(
        `The ${capitalised(slot)} that you bound ${fault}. Give both modules to a new container: createContainer(config, { modules: [yours, wrap] }).`,
      );
  }
}
