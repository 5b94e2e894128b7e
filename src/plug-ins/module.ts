import {
  type BindToFluentSyntax,
  ContainerModule,
  type Newable,
  type ResolutionContext,
  injectFromBase,
} from 'inversify';
import { Config } from '../config/config.js';
import {
  BUILT_INS,
  type Implementation,
  RULE_SLOTS,
  SLOTS,
  type Slot,
  isPath,
  stackOf,
} from '../config/slots.js';
import { SetupError } from '../core/errors.js';
import { type Token, token } from '../core/token.js';
import type { BuiltIn } from '../parts/built-in.js';
import { StandardErrorChecker } from '../parts/error-checker/standard.js';
import { PlugInOptions } from './context.js';
import type { Exported, PlugIns } from './load.js';
import { partFrom } from './plug-in.js';
import { WIRING } from './slots.js';

/** Builds a class in a child container that has these bindings. */
export type ConstructPart = (type: Newable<object>, bindings: ContainerModule) => object;
export const ConstructPart: Token<ConstructPart> = token('ConstructPart');

/** Names the built-in at the bottom of a slot's stack. */
export type BindBuiltIn = (slot: Slot, to: BindToFluentSyntax<object>) => void;

const WrappedPart: Token<object> = token('WrappedPart');
const NEW_EACH_TIME: readonly Slot[] = ['codemaker', 'codebreaker', 'game'];

/** Rebinds each slot that has a plug-in or a stack: every part wraps the one before it. */
export function plugInsModule(
  config: Config,
  plugIns: PlugIns,
  bindBuiltIn: BindBuiltIn,
): ContainerModule {
  return new ContainerModule(({ bind, rebind }) => {
    for (const slot of SLOTS) {
      const layers = stackOf(config.implementations[slot]).filter(
        ({ use, base }) => base || isPath(use),
      );
      if (layers.length === 0) continue;
      const builtIn: Token<object> = Symbol(slot);
      bindBuiltIn(slot, bind(builtIn));
      const binding = rebind(WIRING[slot].token).toDynamicValue((context) =>
        layers.reduce<object>(
          (base, layer) => wrapInLayer(context, slot, layer, plugIns.get(layer), base),
          context.get(builtIn),
        ),
      );
      if (!NEW_EACH_TIME.includes(slot)) binding.inSingletonScope();
    }
  });
}

function wrapInLayer(
  context: ResolutionContext,
  slot: Slot,
  layer: Implementation,
  exported: Exported | undefined,
  base: object,
): object {
  const { use, options } = layer;
  if (!exported) return construct(context, BUILT_INS[slot][use] as BuiltIn<object>, slot, base, {});
  if (isClass(exported))
    return partFrom(slot, layer, construct(context, exported, slot, base, options), base);
  const given = Object.entries(WIRING[slot].given).map(
    ([name, part]) => [name, context.get(part)] as const,
  );
  const made = exported({
    ...Object.fromEntries(given),
    config: context.get(Config),
    options,
    base,
  });
  return partFrom(slot, layer, made, base);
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
  const slot = SLOTS.find((each) => WIRING[each].token === part);
  if (!slot)
    throw new SetupError(
      'wrapPart takes one of the five parts, Codemaker, Codebreaker or Game. For any other token, use rebind.',
    );
  return new ContainerModule(({ onActivation }) => {
    onActivation(part, (context, base) => {
      // While a class is built, the token gives it its base, which must not be wrapped again.
      if (context.get(WrappedPart, { optional: true }) === base) return base;
      return isClass(wrapper)
        ? (construct(context, wrapper, slot, base, options) as T)
        : wrapper(base);
    });
  });
}

/** A class that injects its own slot's token receives the part that it wraps. */
function construct(
  context: ResolutionContext,
  type: Newable<object>,
  slot: Slot,
  base: object,
  options: PlugInOptions,
): object {
  // A subclass without a constructor of its own takes its parent's injections.
  if (type.length === 0 && Object.getPrototypeOf(type.prototype) !== Object.prototype)
    injectFromBase()(type);
  const bindings = new ContainerModule(({ bind }) => {
    bind(type).toSelf();
    bind(WrappedPart).toConstantValue(base);
    bind(PlugInOptions).toConstantValue(options);
    bind(WIRING[slot].token).toConstantValue(base);
    // The other built-ins inject StandardErrorChecker, so that token gives the wrapped checker too.
    if (slot === 'errorChecker') bind<unknown>(StandardErrorChecker).toConstantValue(base);
    for (const later of RULE_SLOTS.filter((other) => SLOTS.indexOf(other) > SLOTS.indexOf(slot)))
      bind(WIRING[later].token).toDynamicValue(() => {
        throw new SetupError(
          `${type.name} is a ${slot}, and cannot inject the ${later}, which is built on it.`,
        );
      });
  });
  return context.get(ConstructPart)(type, bindings);
}

function isClass(
  exported: Newable<object> | ((...args: never[]) => unknown),
): exported is Newable<object> {
  const members = Object.getOwnPropertyNames(exported.prototype ?? {});
  return members.length > 1 || /^class\b/.test(Function.prototype.toString.call(exported));
}
