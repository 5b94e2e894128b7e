// The form of config.yaml, which `config init` writes too.
import { isDeepStrictEqual } from 'node:util';
import { english } from './catalogues.js';
import type { Config } from './config.js';
import { KEYS, SAMPLE_MESSAGES } from './keys.js';
import { type Schema, keysOf } from './schema.js';
import { PART_SLOTS } from './slots.js';
import { writtenSettings } from './write.js';
import { inline } from './yaml/inline.js';

type Values = Readonly<Record<string, unknown>>;

export interface Header {
  /** Where an editor finds the JSON Schema. */
  readonly schema: string;
  /** What starts the program. */
  readonly command: string;
}

const BOARD = ['pegs', 'colours', 'guesses'];

const COMMENT_COLUMN = 28;

/** The main keys come first and are always set. Any other is commented out if it has its default. */
export function writeCommented(config: Config, { schema, command }: Header): string {
  const settings: Values = writtenSettings(config);
  const top = (names: readonly string[], alwaysSet: readonly string[] = []): string[] =>
    names.flatMap((name) =>
      writeKey(name, settings[name], KEYS[name as keyof typeof KEYS], alwaysSet.includes(name)),
    );
  const section = (name: keyof typeof KEYS, alwaysSet: readonly string[] = []): string[] =>
    writeSection(name, settings[name] as Values, alwaysSet);
  const otherRules = Object.keys(KEYS).filter(
    (name) => ![...BOARD, 'preset', 'extends', 'version'].includes(name) && !isSection(name),
  );
  const paragraphs = [
    [
      `# yaml-language-server: $schema=${schema}`,
      `# Edit, save and play. Any key may be left out. To see what you made: ${command} config check`,
    ],
    [
      '# To play a preset, remove the "# " before preset. Lines that you have changed hold on top.',
      ...top(['preset']),
    ],
    top(BOARD, BOARD),
    section('feedbackLabels', keysOf(KEYS.feedbackLabels)),
    section('implementations', PART_SLOTS),
    ['# To change a setting below, remove the "# " before it.', ...top(otherRules)],
    section('codes'),
    section('players'),
    writeMessages(settings.messages as Values),
    section('hangman'),
    [
      '# docs/configuration.md has every key, such as codes for playing with a list of words.',
      ...top(['version'], ['version']),
    ],
  ];
  const written = paragraphs.filter((lines) => lines.length > 0);
  return `${written.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function isSection(name: string): boolean {
  return KEYS[name as keyof typeof KEYS].properties !== undefined;
}

/** The heading is never commented out, so that each line below it works by itself. */
function writeSection(
  name: keyof typeof KEYS,
  values: Values,
  alwaysSet: readonly string[],
): string[] {
  const lines = Object.entries(KEYS[name].properties!).flatMap(([key, schema]) =>
    writeKey(key, values[key], schema, alwaysSet.includes(key), '  '),
  );
  return lines.length > 0 ? [...above(KEYS[name]), `${name}:`, ...lines] : [];
}

function writeKey(
  name: string,
  value: unknown,
  schema: Schema,
  isAlwaysSet: boolean,
  indent: string = '',
): string[] {
  const isSet = isAlwaysSet || (value !== undefined && !isDeepStrictEqual(value, schema.default));
  const shown = value ?? schema.examples?.[0];
  if (!isSet && (shown === undefined || schema.isRare)) return [];
  const line = `${indent}${isSet ? '' : '# '}${name}: ${inline(shown)}`;
  return [`${line.padEnd(COMMENT_COLUMN - 1)} # ${schema.description!.split('\n')[0]}`];
}

/** No comment stands beside a message, where it could be taken for part of the text. */
function writeMessages(own: Values): string[] {
  const samples = SAMPLE_MESSAGES.filter((name) => !(name in own));
  return [
    ...above(KEYS.messages),
    'messages:',
    ...Object.entries(own).map(([name, text]) => `  ${name}: ${JSON.stringify(text)}`),
    ...samples.map((name) => `  # ${name}: ${JSON.stringify(english().phrases[name])}`),
  ];
}

function above({ description }: Schema): string[] {
  return description!.split('\n').map((line) => `# ${line}`);
}
