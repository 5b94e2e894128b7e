import { type Result, fail, ok } from '../core/result.js';
import { findName, nearestName, quoted, suggestion } from '../core/text.js';
import { type Config, DEFAULTS, type FullSettings } from './config.js';
import type { Problem } from './yaml/problem.js';
import {
  BUILT_INS,
  type Implementation,
  SLOTS,
  type Slot,
  type SlotSetting,
  isPath,
  partsIn,
} from './slots.js';

export function findBuiltIn(slot: Slot, typed: string): string | undefined {
  const names = Object.keys(BUILT_INS[slot]);
  return findName(typed, names) ?? findName(typed.replace(/generator$/i, ''), names);
}

export function resolveSlots(
  settings: FullSettings['implementations'],
  problems: Problem[],
): Config['implementations'] {
  const resolved = SLOTS.map((slot) => {
    const result = resolveStack(slot, settings[slot]);
    if (result.ok) return [slot, result.value];
    problems.push({ path: ['implementations', slot], message: result.error });
    return [slot, { use: DEFAULTS.implementations[slot], options: {} }];
  });
  return Object.fromEntries(resolved) as Config['implementations'];
}

function resolveStack(slot: Slot, setting: SlotSetting): Result<Implementation> {
  let top: Implementation | undefined;
  for (const { use, ...options } of partsIn(setting)) {
    const part = isPath(use) ? ok({ use, options }) : resolveBuiltIn(slot, use, options);
    if (!part.ok) return part;
    if (top && !isPath(use) && !BUILT_INS[slot][part.value.use]!.stacks)
      return fail(`${part.value.use} would replace the part before it. Put it first in the list.`);
    top = top ? { ...part.value, base: top } : part.value;
  }
  return ok(top!);
}

function resolveBuiltIn(
  slot: Slot,
  typed: string,
  options: Implementation['options'],
): Result<Implementation> {
  const use = findBuiltIn(slot, typed);
  if (!use) {
    const names = Object.keys(BUILT_INS[slot]);
    const own =
      ' Your own module needs a path, such as ./mine.js, and a package has to be installed.';
    return fail(
      `Unknown ${slot} ${quoted(typed)}: ${suggestion(typed, names)}${nearestName(typed, names) ? '' : own}`,
    );
  }
  const known = BUILT_INS[slot][use]!.options ?? [];
  const names = known.map(({ name }) => name);
  const stray = Object.keys(options).find((key) => !findName(key, names));
  if (stray !== undefined) {
    const fix = names.length > 0 ? suggestion(stray, names) : 'it takes none.';
    return fail(`${use} has no option ${quoted(stray)}: ${fix}`);
  }
  const values: Record<string, unknown> = {};
  for (const option of known) {
    const read = option.read(
      Object.entries(options).find(([key]) => findName(key, [option.name]))?.[1],
    );
    if (!read.ok) return read;
    if (read.value !== undefined) values[option.name] = read.value;
  }
  return ok({ use, options: values });
}
