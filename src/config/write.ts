import { stringify } from 'yaml';
import { DEFAULT_MESSAGES } from '../mastermind/messages.js';
import { withKeys } from '../mastermind/palette.js';
import { type Config, SLOTS, type SlotSetting } from './config.js';
import { DEFAULTS, type FullSettings } from './defaults.js';
import { builtInPeg } from './resolve.js';
import { SCHEMA, type Schema, childOf, keysOf } from './schema.js';

/** Lines that show what could be set, and change nothing as they stand. */
const EXAMPLES: Readonly<Record<string, unknown>> = {
  extends: 'classic',
  words: 'my-words.txt',
  ...DEFAULT_MESSAGES,
};

/** Settings that load as this config again, with no preset or default needed. */
export function toSettings(config: Config): FullSettings {
  const { pegs, guesses, repeats, leadingZero, showSecret, save } = config;
  const { feedbackLabels, players, messages, hangman } = config;
  const { faces } = builtInPeg(config);
  const slots = SLOTS.map((slot): [string, SlotSetting] => {
    const { use, options } = config.implementations[slot];
    return [slot, Object.keys(options).length > 0 ? { use, ...options } : use];
  });
  return {
    version: DEFAULTS.version,
    pegs,
    guesses,
    repeats,
    leadingZero,
    showSecret,
    save,
    feedbackLabels,
    players,
    messages,
    hangman,
    colours: shortColours(config),
    exclude: config.exclude.map((code) => code.map((index) => faces[index]!.key).join(' ')),
    implementations: Object.fromEntries(slots) as FullSettings['implementations'],
  };
}

/** Bare names, if they get the same keys. */
function shortColours({ colours }: Config): FullSettings['colours'] {
  const automatic = withKeys(colours.map((colour) => ({ ...colour, key: undefined })));
  const isBare = colours.every(
    (colour, index) => colour.key === automatic[index]!.key && Object.keys(colour).length === 2,
  );
  return isBare ? colours.map(({ name }) => name) : colours;
}

/** The config as YAML. With `explained`, the schema's descriptions stand above their keys. */
export function writeConfig(config: Config, explained: boolean): string {
  const reworded = Object.entries(config.messages).filter(([key, text]) => text !== EXAMPLES[key]);
  const settings = { ...toSettings(config), messages: Object.fromEntries(reworded) };
  return writeSection(settings, SCHEMA, explained).join(explained ? '\n\n' : '\n');
}

function writeSection(
  values: Readonly<Record<string, unknown>>,
  schema: Schema,
  explained: boolean,
): string[] {
  return keysOf(schema).flatMap((key) => {
    const child = childOf(schema, key)!;
    const value = values[key];
    const comment = explained ? (child.description?.split('\n') ?? []) : [];
    const withComment = (lines: string[]): string[] => [
      [...comment.map((line) => `# ${line}`), ...lines].join('\n'),
    ];
    if (value === undefined)
      return explained ? withComment([`# ${key}: ${inline(EXAMPLES[key])}`]) : [];
    if (child.additionalProperties !== false) return withComment([`${key}: ${inline(value)}`]);
    const inner = writeSection(value as Record<string, unknown>, child, explained);
    return inner.length > 0 ? withComment([`${key}:`, inner.join('\n').replace(/^/gm, '  ')]) : [];
  });
}

function inline(value: unknown): string {
  if (typeof value === 'string' && !/^[a-z][\w -]*\w$/i.test(value)) return JSON.stringify(value);
  const style = { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 } as const;
  return stringify(value, style).trimEnd().replaceAll('\n', '\n  ');
}
