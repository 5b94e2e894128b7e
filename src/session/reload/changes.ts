import { basename } from 'node:path';
import type { Config } from '../../config/config.js';
import { toSettings } from '../../config/write.js';
import type { Wording } from '../../wording/wording.js';
import type { GameDefinition } from '../game-definition.js';

/** A key, as the file names it, with two values. */
export interface Change {
  readonly key: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** Longer values, and lists, are named by their key alone. */
const MAX_VALUE_LENGTH = 16;

export function changesBetween(before: Config, after: Config): Change[] {
  const [from, to] = [valuesOf(before), valuesOf(after)];
  return [...new Set([...from.keys(), ...to.keys()])]
    .map((key) => ({ key, from: from.get(key), to: to.get(key) }))
    .filter((change) => JSON.stringify(change.from) !== JSON.stringify(change.to));
}

/** A key concerns a game unless it is a rule of other games only. */
export function concerns(
  { key }: Change,
  game: GameDefinition,
  games: readonly GameDefinition[],
): boolean {
  const hasRule = ({ rules }: GameDefinition): boolean =>
    rules.some(({ path }) => `${key}.`.startsWith(`${path.join('.')}.`));
  return hasRule(game) || !games.some(hasRule);
}

function describeChange({ key, from, to }: Change): string {
  return isShort(from) && isShort(to) ? `${key} ${from} → ${to}` : key;
}

function isShort(value: unknown): value is string | number | boolean {
  return typeof value === 'string'
    ? value.length <= MAX_VALUE_LENGTH
    : typeof value === 'number' || typeof value === 'boolean';
}

function valuesOf(config: Config): Map<string, unknown> {
  const settings = Object.entries<unknown>({ ...toSettings(config), readings: undefined });
  return new Map(
    settings.flatMap(([key, value]): [string, unknown][] =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.entries(value).map(([inner, each]) => [`${key}.${inner}`, each])
        : [[key, value]],
    ),
  );
}

/** What to tell the player of some edits. `played` is the config with their own choices on top. */
export function describeEdits(
  edits: readonly Change[],
  config: Config,
  played: Config,
  wording: Wording,
): string {
  const chosen = changesBetween(config, played).map(({ key }) => key);
  const kept = edits.map(({ key }) => key).filter((key) => chosen.includes(key));
  const changes = edits.map(describeChange).join(', ');
  const news = wording.say('editUsed', { file: basename(config.source), changes });
  if (kept.length === 0) return news;
  return `${news} ${wording.say('editUnderChoice', { keys: wording.list(kept, 'and') })}`;
}
