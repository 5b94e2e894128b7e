import { omit } from '../core/lists.js';
import { withKeys } from '../parts/peg/palette.js';
import { withoutBlank } from '../parts/rules.js';
import type { PhraseKey } from '../wording/keys.js';
import { english } from './catalogues.js';
import { type Config, DEFAULTS, type FullSettings } from './config.js';
import { builtInPeg } from './exclusions.js';
import { SCHEMA } from './keys.js';
import { type Schema, allows, childOf, keysOf } from './schema.js';
import { type Implementation, SLOTS, type SlotSetting, stackOf } from './slots.js';
import { inline } from './yaml/inline.js';

/** Settings that `restoreConfig` reads as this config again, with no preset or default needed. */
export function toSettings(config: Config): FullSettings {
  const { faces } = builtInPeg(config);
  const reworded = Object.entries(config.messages).filter(
    ([key, text]) => text !== english().phrases[key as PhraseKey],
  );
  const slots = SLOTS.map((slot) => [slot, toSlotSetting(config.implementations[slot])]);
  return {
    version: DEFAULTS.version,
    ...omit(config, 'source', 'hintStrategy', 'readings', 'warnings', 'unreadExclusions', 'listed'),
    colours: shortColours(config),
    exclude: config.exclude.map((code) => code.map((index) => faces[index]!.key).join(' ')),
    implementations: Object.fromEntries(slots) as FullSettings['implementations'],
    messages: Object.fromEntries(reworded),
    hangman: config.hangman as FullSettings['hangman'],
  };
}

export function toSlotSetting(
  top: Implementation,
  nameOf = (use: string): string => use,
): SlotSetting {
  const parts = stackOf(top).map(({ use, options }) =>
    Object.keys(options).length > 0 ? { use: nameOf(use), ...options } : nameOf(use),
  );
  return parts.length === 1 ? parts[0]! : parts;
}

/** Bare names, if they get the same keys. */
function shortColours(config: Config): FullSettings['colours'] {
  if (config.listed?.givesPalette) return DEFAULTS.colours;
  const colours = withoutBlank(config);
  const automatic = withKeys(colours.map((colour) => ({ ...colour, key: undefined })));
  const isBare = colours.every(
    (colour, index) => colour.key === automatic[index]!.key && Object.keys(colour).length === 2,
  );
  return isBare ? colours.map(({ name }) => name) : colours;
}

/** The settings as a file has them. */
export function writtenSettings(config: Config): FullSettings {
  const settings = toSettings(config);
  const exclude = config.unreadExclusions?.map(({ text }) => text) ?? settings.exclude;
  return { ...settings, exclude };
}

/** Every key that has a value, as YAML without comments. */
export function writeConfig(config: Config): string {
  return writeSection(writtenSettings(config), SCHEMA).join('\n');
}

function writeSection(values: Readonly<Record<string, unknown>>, schema: Schema): string[] {
  const keys = schema.additionalProperties === false ? keysOf(schema) : Object.keys(values);
  return keys.flatMap((key) => {
    const child = childOf(schema, key)!;
    const value = values[key];
    if (value === undefined) return [];
    if (!child.properties || allows(child, 'string')) return [`${key}: ${inline(value)}`];
    const inner = writeSection(value as Record<string, unknown>, child);
    return inner.length > 0 ? [`${key}:`, inner.join('\n').replace(/^/gm, '  ')] : [];
  });
}
