import { type Bind, ContainerModule, injectFromBase, type Newable } from 'inversify';
import { Config } from '../config/config.js';
import {
  BUILT_INS,
  builtInOf,
  type Implementation,
  isPlugIn,
  RULE_SLOTS,
  type Slot,
  SLOTS,
  stackOf,
} from '../config/slots.js';
import { SetupError } from '../core/errors.js';
import { Interruptible } from '../core/task.js';
import { type Token, token } from '../core/token.js';
import { codemakerFor } from '../mastermind/roles/module.js';
import { SolverCodebreaker } from '../mastermind/roles/solver-codebreaker.js';
import type { BuiltIn } from '../parts/built-in.js';
import { StandardErrorChecker } from '../parts/error-checker/standard.js';
import { GameSession } from '../session/game-session.js';
import { PlugInOptions } from './context.js';
import { CONTRACTS } from './contracts.js';
import type { PlugIns } from './load.js';
import { isClass, type PlugIn } from './plug-in.js';
import { Watchdog } from './watchdog.js';

/** Builds a class in a child container that has these bindings. */
export type ConstructPart = (type: Newable<object>, bindings: ContainerModule) => object;
export const ConstructPart: Token<ConstructPart> = token('ConstructPart');

const WrappedPart: Token<object> = token('WrappedPart');

const NEW_EACH_TIME: readonly Slot[] = ['codemaker', 'codebreaker', 'game'];

/** Rebinds each slot that has a plug-in or a stack: every part wraps the one before it. */
export function plugInsModule(config: Config, plugIns: PlugIns): ContainerModule {
  return new ContainerModule(({ bind, rebind }) => {
    if (plugIns.size > 0) {
      bind(Watchdog).toSelf().inSingletonScope();
      rebind(Interruptible).toResolvedValue(
        (watchdog: Watchdog): Interruptible =>
          (work) =>
            watchdog.interruptible(work),
        [Watchdog],
      );
    }
    for (const slot of SLOTS) {
      const layers = stackOf(config.implementations[slot]).filter(
        ({ use, base }) => base || isPlugIn(use),
      );
      if (layers.length === 0) continue;
      let below: Token<object> = Symbol(slot);
      bind(below).to(builtInClass(slot, config));
      for (const layer of layers) below = bindLayer(bind, slot, layer, plugIns.get(layer), below);
      const binding = rebind(CONTRACTS[slot].token).toResolvedValue((top: object) => top, [below]);
      if (!NEW_EACH_TIME.includes(slot)) binding.inSingletonScope();
    }
  });
}

/**
 * A module that wraps a part: in a function of it, or in a class that injects the same token, as a
 * class in config.yaml does.
 */
export function wrapPart<T extends object>(
  part: Token<T>,
  wrapper: ((base: T) => T) | Newable<T>,
  options: PlugInOptions = {},
): ContainerModule {
  const slot = SLOTS.find((each) => CONTRACTS[each].token === part);
  if (!slot)
    throw new SetupError(
      'wrapPart takes one of the five parts, Codemaker, Codebreaker or Game. For any other token, use rebind.',
    );
  return new ContainerModule(({ onActivation }) => {
    onActivation(part, (context, base) => {
      // While a class is built, the token gives it its base, which must not be wrapped again.
      if (context.get(WrappedPart, { optional: true }) === base) return base;
      const wrapped = isClass(wrapper)
        ? (context.get(ConstructPart)(wrapper, classBindings(wrapper, slot, base, options)) as T)
        : wrapper(base);
      checkMethods(slot, wrapped);
      return wrapped;
    });
  });
}

/** Without a type checker, it is easy to leave out `...base`. */
function checkMethods(slot: Slot, wrapped: object | undefined): void {
  const missing = Object.entries(CONTRACTS[slot].methods).find(
    ([name, { optional }]) => !optional && !(name in Object(wrapped)),
  );
  if (missing)
    throw new SetupError(
      `The ${slot} from wrapPart has no method ${missing[0]}. Return { ...base, … } to keep the others.`,
    );
}

/** The built-in class that the slot's plug-ins wrap. */
function builtInClass(slot: Slot, config: Config): Newable<object> {
  if (slot === 'codemaker') return codemakerFor(config.players);
  if (slot === 'codebreaker') return SolverCodebreaker;
  return slot === 'game'
    ? GameSession
    : (BUILT_INS[slot][builtInOf(config, slot)] as BuiltIn<object>);
}

/** Binds the part that wraps `below`, and gives its token. */
function bindLayer(
  bind: Bind,
  slot: Slot,
  layer: Implementation,
  plugIn: PlugIn | undefined,
  below: Token<object>,
): Token<object> {
  const wrapper: Token<object> = Symbol(layer.use);
  if (!plugIn) {
    const type = BUILT_INS[slot][layer.use] as BuiltIn<object>;
    bind(wrapper).toResolvedValue(
      (base: object, construct: ConstructPart) =>
        construct(type, classBindings(type, slot, base, {})),
      [below, ConstructPart],
    );
    return wrapper;
  }
  const { given } = CONTRACTS[slot];
  bind(wrapper).toResolvedValue(
    (
      base: object,
      construct: ConstructPart,
      config: Config,
      watchdog: Watchdog,
      ...parts: unknown[]
    ) =>
      plugIn.create(base, {
        config,
        watchdog,
        given: Object.fromEntries(Object.keys(given).map((name, at) => [name, parts[at]])),
        construct: (type, itsBase) =>
          construct(type, classBindings(type, slot, itsBase, layer.options)),
      }),
    [below, ConstructPart, Config, Watchdog, ...Object.values(given)],
  );
  return wrapper;
}

/** A wrapper that injects its own slot's token receives the part that it wraps. */
function classBindings(
  type: Newable<object>,
  slot: Slot,
  base: object,
  options: PlugInOptions,
): ContainerModule {
  // A subclass without a constructor of its own takes its parent's injections.
  if (type.length === 0 && Object.getPrototypeOf(type) !== Function.prototype)
    injectFromBase()(type);
  return new ContainerModule(({ bind }) => {
    bind(type).toSelf();
    bind(WrappedPart).toConstantValue(base);
    bind(PlugInOptions).toConstantValue(options);
    bind(CONTRACTS[slot].token).toConstantValue(base);
    // The other built-ins inject StandardErrorChecker, so that token gives the wrapped checker too.
    if (slot === 'errorChecker') bind<unknown>(StandardErrorChecker).toConstantValue(base);
    for (const later of RULE_SLOTS.filter((other) => SLOTS.indexOf(other) > SLOTS.indexOf(slot))) {
      bind(CONTRACTS[later].token).toDynamicValue(() => {
        throw new Error(`a ${slot} cannot inject the ${later}, which is built on it.`);
      });
    }
  });
}
