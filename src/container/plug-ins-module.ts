import { Container, ContainerModule, type Newable, injectFromBase } from 'inversify';
import { Config } from '../config/config.js';
import {
  BUILT_INS,
  type Implementation,
  RULE_SLOTS,
  SLOTS,
  type Slot,
  builtInOf,
  isPlugIn,
  stackOf,
} from '../config/slots.js';
import { Interruptible } from '../core/task.js';
import { SolverCodebreaker } from '../mastermind/roles/solver-codebreaker.js';
import type { BuiltIn } from '../parts/built-in.js';
import { StandardErrorChecker } from '../parts/error-checker/built-ins.js';
import { PlugInOptions } from '../plug-ins/context.js';
import { CONTRACTS } from '../plug-ins/contracts.js';
import type { PlugIns } from '../plug-ins/load.js';
import type { PlugInDependencies } from '../plug-ins/plug-in.js';
import { Watchdog } from '../plug-ins/watchdog.js';
import { GameSession } from '../session/game-session.js';
import { codemakerFor } from './mastermind-module.js';

/** What stands in each slot before any stack is built on it. */
function bottomOf(slot: Slot, config: Config): Newable {
  if (slot === 'codemaker') return codemakerFor(config.players);
  if (slot === 'codebreaker') return SolverCodebreaker;
  return slot === 'game'
    ? GameSession
    : (BUILT_INS[slot][builtInOf(config, slot)] as BuiltIn<unknown>);
}

/** Rebinds each slot that has a plug-in or a stack: every part wraps the one before it. */
export function plugInsModule(
  config: Config,
  plugIns: PlugIns,
  container: Container,
): ContainerModule {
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
      const bottom = Symbol(slot);
      bind(bottom).to(bottomOf(slot, config));
      const binding = rebind(CONTRACTS[slot].token).toResolvedValue(
        (first: object) =>
          layers.reduce((base, layer) => wrap(base, slot, layer, plugIns, container), first),
        [bottom],
      );
      if (!NEW_EACH_TIME.includes(slot)) binding.inSingletonScope();
    }
  });
}

const NEW_EACH_TIME: readonly Slot[] = ['codemaker', 'codebreaker', 'game'];

function wrap(
  base: object,
  slot: Slot,
  layer: Implementation,
  plugIns: PlugIns,
  container: Container,
): object {
  const construct: PlugInDependencies['construct'] = (type, lent, options) => {
    const child = new Container({ parent: container });
    // A class asks for its base by the slot's token. The strict checker asks for the standard one.
    child.bind(CONTRACTS[slot].token).toConstantValue(lent);
    if (slot === 'errorChecker') child.bind<unknown>(StandardErrorChecker).toConstantValue(lent);
    for (const later of RULE_SLOTS.filter((other) => SLOTS.indexOf(other) > SLOTS.indexOf(slot)))
      child.bind(CONTRACTS[later].token).toDynamicValue(() => refuseLater(slot, later));
    child.bind(PlugInOptions).toConstantValue(options);
    if (type.length === 0 && Object.getPrototypeOf(type) !== Function.prototype)
      injectFromBase()(type);
    child.bind(type).toSelf();
    return child.get(type);
  };
  const plugIn = plugIns.get(layer);
  if (!plugIn) return construct(BUILT_INS[slot][layer.use] as BuiltIn<object>, base, {}) as object;
  const get: PlugInDependencies['get'] = (token) => container.get(token);
  return plugIn.create(base, { config: get(Config), watchdog: get(Watchdog), get, construct });
}

function refuseLater(slot: Slot, later: Slot): never {
  throw new Error(`a ${slot} cannot inject the ${later}, which is built on it.`);
}
