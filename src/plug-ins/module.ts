import { type BindToFluentSyntax, ContainerModule, type ResolutionContext } from 'inversify';
import { Config } from '../config/config.js';
import {
  BUILT_INS,
  type Implementation,
  PART_SLOTS,
  SLOTS,
  type Slot,
  isPath,
  stackOf,
} from '../config/slots.js';
import { type Token, aliasOf } from '../core/token.js';
import type { BuiltIn } from '../parts/built-in.js';
import { construct, isClass } from './construct.js';
import type { Exported, PlugIns } from './load.js';
import { partFrom } from './plug-in.js';
import { WIRING } from './slots.js';

/** Names the built-in at the bottom of a slot's stack. */
export type BindBuiltIn = (slot: Slot, to: BindToFluentSyntax<object>) => void;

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
      const build = (context: ResolutionContext): object =>
        layers.reduce<object>(
          (base, layer) => wrapInLayer(context, slot, layer, plugIns.get(layer), base),
          context.get(builtIn),
        );
      const binding = rebind(WIRING[slot].token);
      // The five parts are made once. A player or a session is new each time.
      if (PART_SLOTS.includes(slot))
        bind(aliasOf(binding)).toDynamicValue(build).inSingletonScope();
      else binding.toDynamicValue(build);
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
    return partFrom(slot, layer, construct(context, exported, slot, base, options, use), base);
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
