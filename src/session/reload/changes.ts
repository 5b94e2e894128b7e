import { basename } from 'node:path';
import type { Config, Settings } from '../../config/config.js';
import type { GameName } from '../../config/games.js';
import { toSettings } from '../../config/write.js';
import type { Edition } from '../edition.js';
import type { GameDefinition } from '../game-definition.js';
import { settingsToSave } from '../rules/stored-rules.js';

/** A key, as the file names it, with two values. */
export interface Change {
  readonly key: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** Longer values, and lists, are named by their key alone. */
const MAX_VALUE_LENGTH = 16;

export function changesBetween(before: Config, after: Config): Change[] {
  return before === after ? [] : compare(toSettings(before), toSettings(after));
}

/** The changes that matter to one game. A change of `save` has a warning of its own. */
export function editsOf(
  name: GameName,
  before: Config,
  after: Config,
  games: readonly GameDefinition[],
): Change[] {
  return changesBetween(before, after).filter(({ key }) => {
    const owners = games.filter((game) => hasRule(game, key));
    return key !== 'save' && (owners.length === 0 || owners.some((game) => game.name === name));
  });
}

/** The changes of a game's own rules, as a save holds them. */
export function ruleChanges(before: Config, after: Config, game: GameDefinition): Change[] {
  return compare(settingsToSave(before, game), settingsToSave(after, game)).filter(({ key }) =>
    hasRule(game, key),
  );
}

function compare(before: Settings, after: Settings): Change[] {
  const from = valuesOf(before);
  const to = valuesOf(after);
  return [...new Set([...from.keys(), ...to.keys()])]
    .map((key) => ({ key, from: from.get(key), to: to.get(key) }))
    .filter((change) => JSON.stringify(change.from) !== JSON.stringify(change.to));
}

function hasRule({ rules }: GameDefinition, key: string): boolean {
  return rules.some(({ path }) => `${key}.`.startsWith(`${path.join('.')}.`));
}

export function describeChanges(changes: readonly Change[]): string {
  return changes.map(describeChange).join(', ');
}

function describeChange({ key, from, to }: Change): string {
  return isShort(from) && isShort(to) ? `${key} ${from} → ${to}` : key;
}

function isShort(value: unknown): value is string | number | boolean {
  return typeof value === 'string'
    ? value.length <= MAX_VALUE_LENGTH
    : typeof value === 'number' || typeof value === 'boolean';
}

function valuesOf(settings: Settings): Map<string, unknown> {
  return new Map(
    Object.entries<unknown>(settings).flatMap(([key, value]): [string, unknown][] =>
      value && typeof value === 'object' && !Array.isArray(value)
        ? Object.entries(value).map(([inner, each]) => [`${key}.${inner}`, each])
        : [[key, value]],
    ),
  );
}

/** What to tell the player of some edits. The edition has their own choices on top. */
export function describeEdits(
  edits: readonly Change[],
  config: Config,
  { config: played, wording }: Edition,
): string {
  if (edits.length === 0) return '';
  const chosen = changesBetween(config, played).map(({ key }) => key);
  const kept = edits.map(({ key }) => key).filter((key) => chosen.includes(key));
  const changes = describeChanges(edits);
  const news = wording.say('editUsed', { file: basename(config.source), changes });
  if (kept.length === 0) return news;
  return `${news} ${wording.say('editUnderChoice', { keys: wording.list(kept, 'and') })}`;
}
