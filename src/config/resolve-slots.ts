import { isSequence } from '../core/random.js';
import { type Result, fail, ok } from '../core/result.js';
import { findName, nearestName, quoted, suggestion } from '../core/text.js';
import {
  type Config,
  type Implementation,
  SLOTS,
  type Slot,
  type SlotSetting,
  isPlugIn,
} from './config.js';
import { DEFAULTS, type FullSettings } from './defaults.js';
import type { Problem } from './problem.js';
import { schemaAt } from './schema.js';

/** The one option of each built-in that takes any. */
const OPTION_OF: Readonly<Record<string, string>> = { seeded: 'seed', 'not-so-random': 'sequence' };

export function resolveSlots(
  settings: FullSettings['implementations'],
  problems: Problem[],
): Config['implementations'] {
  const resolved = SLOTS.map((slot) => {
    const result = resolveSlot(slot, settings[slot]);
    if (result.ok) return [slot, result.value];
    problems.push({ path: ['implementations', slot], message: result.error });
    return [slot, { use: DEFAULTS.implementations[slot], options: {} }];
  });
  return Object.fromEntries(resolved) as Config['implementations'];
}

function resolveSlot(slot: Slot, setting: SlotSetting): Result<Implementation> {
  const { use: typed, ...options } = typeof setting === 'string' ? { use: setting } : setting;
  if (isPlugIn(typed)) return ok({ use: typed, options });
  const names = schemaAt(['implementations', slot])?.examples ?? [];
  const use = findName(typed, names) ?? findName(typed.replace(/generator$/i, ''), names);
  if (!use) {
    const own = nearestName(typed, names) ? '' : ' Your own module needs a path: ./mine.js';
    return fail(`Unknown ${slot} ${quoted(typed)}: ${suggestion(typed, names)}${own}`);
  }
  const known = OPTION_OF[use];
  const stray = Object.keys(options).find((key) => !known || !findName(key, [known]));
  if (stray !== undefined) {
    const fix = known ? suggestion(stray, [known]) : 'it takes none.';
    return fail(`${use} has no option ${quoted(stray)}: ${fix}`);
  }
  const [value] = Object.values(options);
  if (use === 'seeded') return withSeed(value);
  return value === undefined ? ok({ use, options: {} }) : withSequence(value);
}

function withSeed(seed: unknown): Result<Implementation> {
  return typeof seed === 'string' || typeof seed === 'number' || typeof seed === 'boolean'
    ? ok({ use: 'seeded', options: { seed: String(seed) } })
    : fail('seeded needs a seed: { use: seeded, seed: any text }');
}

function withSequence(given: unknown): Result<Implementation> {
  const items: unknown[] =
    typeof given === 'string' ? given.trim().split(/[\s,]+/) : [given].flat();
  const sequence = items.map((item) =>
    typeof item === 'string' && /^\d+$/.test(item) ? Number(item) : item,
  );
  return isSequence(sequence)
    ? ok({ use: 'not-so-random', options: { sequence } })
    : fail('sequence must be a list of whole numbers, none below 0, such as [0, 1, 2, 3].');
}
