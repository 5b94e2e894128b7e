// Every key of config.yaml, declared once. The types, the defaults, the checks, the editor's schema,
// and the comments of `config init` all come from here.
import { listed } from '../core/text.js';
import type { ColourEntry } from '../parts/peg/palette.js';
import type { Phrases } from '../wording/catalogue.js';
import { HANGMAN_KEYS } from './hangman.js';
import { BREAKERS, MAKERS, STRATEGIES } from './players.js';
import {
  type Key,
  PATH,
  type Schema,
  allows,
  flag,
  integer,
  key,
  oneOf,
  schemaAt,
  section,
} from './schema.js';
import { BUILT_INS, SLOTS, type Slot, type SlotSetting } from './slots.js';

export const PRESETS: readonly string[] = [
  'classic',
  'beginner',
  'unique',
  'super',
  'bulls-and-cows',
  'mini',
  'kids',
  'bagels',
  'words',
  'jotto',
];
/** Named without a path, so that a config or a save that uses one outlives a move of the package. */
export const SHIPPED_LISTS: readonly string[] = ['five-letter-secrets', 'five-letter-guesses'];
/** Each under its own name for itself, so that listing them loads none. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
};

const TEXT: Schema = { type: ['string', 'number'], minLength: 1 };

const COLOUR: Schema = {
  type: ['string', 'number', 'object'],
  minLength: 1,
  maxLength: 40,
  required: ['name'],
  additionalProperties: false,
  properties: {
    name: { ...TEXT, maxLength: 40 },
    key: { ...TEXT, maxLength: 40, description: 'The one character that types it.' },
    hex: {
      type: 'string',
      pattern: '^#?([0-9a-fA-F]{3}){1,2}$',
      description: 'Its shade, in quotes.',
    },
    symbol: { ...TEXT, maxLength: 40, description: 'One character to draw on the peg.' },
    image: { ...PATH, description: 'A picture for the graphical board, relative to this file.' },
  },
};

/** A text, or its plural forms. */
export const PHRASE: Schema = {
  type: ['string', 'object'],
  additionalProperties: { type: 'string' },
};

/** The phrases that a written config shows. */
export const SAMPLE_MESSAGES = ['welcome', 'guessPrompt', 'win', 'loss'] as const;

function label(text: string, description: string): Key<string> {
  return { ...TEXT, maxLength: 100, default: text, description };
}

function codeList(description: string): Key<string | readonly string[] | undefined> {
  return {
    ...PATH,
    type: ['string', 'array'],
    items: { type: ['string', 'integer'] },
    description,
  };
}

function slot(name: Slot): Key<SlotSetting> {
  const one: Schema = {
    type: ['string', 'object'],
    required: ['use'],
    properties: { use: { type: 'string' } },
  };
  const builtIns = Object.entries(BUILT_INS[name]);
  return {
    ...one,
    type: ['string', 'object', 'array'],
    minItems: 1,
    items: one,
    default: builtIns[0]![0],
    examples: Object.keys(BUILT_INS[name]),
    isRare: builtIns.length === 1,
    description: [
      listed(Object.keys(BUILT_INS[name]), 'or'),
      ...builtIns.map(([builtIn, { summary }]) => `${builtIn}: ${summary}`),
    ].join('\n'),
  };
}

export const KEYS = {
  version: key<number>({
    type: 'integer',
    minimum: 1,
    maximum: 1,
    default: 1,
    description: 'The format of this file.',
  }),
  preset: oneOf(PRESETS, {
    examples: PRESETS,
    description: `Or ${listed(PRESETS.slice(1), 'or')}.\nLines that you have changed hold on top of it.`,
  }),
  extends: key<string | readonly string[]>({
    ...PATH,
    type: ['string', 'array'],
    items: { ...PATH },
    examples: PRESETS,
    description: 'Start from presets or files of your own. Every line of this file holds on top.',
  }),
  pegs: integer(1, 20, { default: 4, description: 'Pegs in a row' }),
  colours: key<number | readonly (string | ColourEntry)[]>({
    type: ['integer', 'array'],
    minimum: 2,
    maximum: 26,
    minItems: 2,
    maxItems: 26,
    items: COLOUR,
    default: 6,
    description:
      'A list, or how many, 2 to 26.\nEach is typed by its first free letter. An entry can say more: { name: Sky, key: S, hex: "#87ceeb", symbol: "*", image: sky.png }',
  }),
  guesses: integer(1, 1000, {
    default: 10,
    description: 'Guesses in a round',
  }),
  repeats: oneOf([true, false, 'guesses-only'], {
    default: true,
    description:
      'May a colour be used twice? true, false or guesses-only.\nWith guesses-only, never in the secret.',
  }),
  leadingZero: flag({
    default: true,
    description: 'With ten digits: may the secret start with 0?',
  }),
  exclude: key<readonly string[]>({
    type: 'array',
    items: { type: ['string', 'integer'] },
    default: [],
    description: 'Codes that are never the secret, such as [RRRR, GGGG].\nThey stay legal guesses.',
  }),
  blanks: oneOf([true, false, 'guesses-only'], {
    default: false,
    description:
      'May a hole stay empty? true, false or guesses-only.\nIt is typed _. With guesses-only, never in the secret.',
  }),
  codes: section(
    {
      description:
        'Play with listed codes or words only: secrets, and further guesses. Each is a file or a list.',
    },
    {
      secrets: codeList('Only these are ever the secret.'),
      guesses: codeList('Further legal guesses, or any. Left out: only the secrets.'),
    },
  ),
  rounds: integer(0, 1000, {
    default: 0,
    description: 'Rounds until play or a match ends (0 is no limit)',
  }),
  hints: flag({ default: true, description: 'Offer hints, clues and the count of secrets.' }),
  undo: flag({ default: true, description: 'Let the guesser take a row back.' }),
  language: key<string>({
    ...PATH,
    default: 'en',
    examples: [...Object.keys(LANGUAGES), 'auto'],
    description: `${Object.keys(LANGUAGES).join(', ')}, auto, or your own catalogue (./fr.yaml).\nauto follows the system or the browser.`,
  }),
  showSecret: flag({ default: false, description: 'Show the secret at the start of each round.' }),
  save: flag({ default: true, description: 'Keep unfinished rounds and lifetime statistics.' }),
  feedbackLabels: section(
    {
      description: 'What the marks are called. Put quotes around signs: "*".',
    },
    {
      exact: label('Black', 'Right colour, right place.'),
      partial: label('White', 'Right colour, wrong place.'),
      none: label('No pegs', 'Shown once, when nothing matches.'),
    },
  ),
  players: section(
    { description: 'Who makes the secret, who breaks it, and how the computer guesses.' },
    {
      maker: oneOf(MAKERS, {
        default: 'computer',
        description:
          'computer, human or adversary\nThe adversary dodges your guesses, but never lies.',
      }),
      breaker: oneOf(BREAKERS, { default: 'human', description: 'human or computer' }),
      alternate: flag({
        default: false,
        description: 'Swap roles after each round, and keep a match score.',
      }),
      strategy: oneOf(STRATEGIES, {
        default: 'knuth',
        description: `${listed(STRATEGIES, 'or')}\nFor the computer's guesses. If you set it, hints follow it too.`,
      }),
    },
  ),
  implementations: section(
    {
      description:
        'The parts of the game. Each takes a name, your own module (./mine.ts), or a name with options.\nTo fix the secret, set randomGenerator to { use: not-so-random, secrets: [RGBY] }.',
    },
    Object.fromEntries(SLOTS.map((name) => [name, slot(name)])) as Record<Slot, Key<SlotSetting>>,
  ),
  messages: key<Partial<Phrases>>({
    type: ['object', 'null'],
    properties: Object.fromEntries(SAMPLE_MESSAGES.map((name) => [name, PHRASE])),
    additionalProperties: PHRASE,
    default: {},
    description: 'Your own wording, in quotes, for any key of config/languages/en.yaml.',
  }),
  hangman: HANGMAN_KEYS,
};

export const SCHEMA: Schema = { ...section({}, KEYS), type: 'object' };

/** Where a key stands in the config. */
export type KeyPath = readonly [keyof typeof KEYS] | readonly [keyof typeof KEYS, string];

export function limitsOf(path: KeyPath): Pick<Schema, 'enum' | 'minimum' | 'maximum'> {
  const schema = schemaAt(SCHEMA, path)!;
  return allows(schema, 'boolean') ? { enum: [false, true] } : schema;
}
