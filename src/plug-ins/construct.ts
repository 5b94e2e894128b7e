import {
  ContainerModule,
  type Newable,
  type ResolutionContext,
  injectFromHierarchy,
} from 'inversify';
import { RULE_SLOTS, SLOTS, type Slot } from '../config/slots.js';
import { placeInUsersCode } from '../core/describe-error.js';
import { SetupError, reasonOf } from '../core/errors.js';
import { type Token, token } from '../core/token.js';
import { StandardErrorChecker } from '../parts/error-checker/standard.js';
import { PlugInOptions } from './context.js';
import { WIRING } from './slots.js';

/** Builds a class in a child container that has these bindings. */
export type ConstructPart = (type: Newable<object>, bindings: ContainerModule) => object;
export const ConstructPart: Token<ConstructPart> = token('ConstructPart');

/** Bound only while a class is built: the part that it wraps. */
export const WrappedPart: Token<object> = token('WrappedPart');

/** A class that injects its own slot's token receives the part that it wraps. */
export function construct(
  context: ResolutionContext,
  type: Newable<object>,
  slot: Slot,
  base: object,
  options: PlugInOptions,
  file: string = type.name,
): object {
  // A subclass without a constructor of its own takes the injections of its ancestors.
  if (type.length === 0 && Object.getPrototypeOf(type.prototype) !== Object.prototype)
    injectFromHierarchy()(type);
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
  try {
    return context.get(ConstructPart)(type, bindings);
  } catch (error) {
    // What inversify throws names neither the file nor the remedy.
    if (error instanceof SetupError || placeInUsersCode(error)) throw error;
    throw new SetupError(
      `The ${slot} plug-in ${file} cannot be built. Each parameter of its constructor needs @inject() with a token that is bound. Make any other a property, or an option. ${reasonOf(error)}`,
      { cause: error },
    );
  }
}

export function isClass(
  exported: Newable<object> | ((...args: never[]) => unknown),
): exported is Newable<object> {
  const members = Object.getOwnPropertyNames(exported.prototype ?? {});
  return members.length > 1 || /^class\b/.test(Function.prototype.toString.call(exported));
}
