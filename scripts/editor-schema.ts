// config.schema.json, for editors. The program turns "5" into 5 and `no` into false before it checks
// them, and ignores case, so this schema has to spell those forms out.
import { range } from '../src/core/lists.js';
import { english } from '../src/config/catalogues.js';
import { KEYS, LANGUAGES, PHRASE, PRESETS, SCHEMA } from '../src/config/keys.js';
import { type Schema, allows, childOf, keysOf } from '../src/config/schema.js';
import { BUILT_INS, type Slot } from '../src/config/slots.js';

type Json = Record<string, unknown>;

const SEPARATORS = '[-_ ]*';
const TRUTH_WORDS = ['true', 'yes', 'on', 'y', 'false', 'no', 'off', 'n'];
/** A path, or what looks like a package's name. A schema cannot know what is installed. */
const OWN_MODULE: Json = {
  type: 'string',
  pattern: '[./\\\\@]|^(?![Nn]ot)[a-z0-9]+(-[a-z0-9]+)+$',
};

/** JSON Schema has no flag for ignoring case. */
function patternFor(names: readonly string[]): string {
  const spell = (name: string): string =>
    [...name.replace(/-/g, '').toLowerCase()]
      .map((letter, at, all) => {
        const isOptional = all
          .slice(0, at + 1)
          .join('')
          .endsWith('colou');
        return `[${letter}${letter.toUpperCase()}]${isOptional ? '?' : ''}`;
      })
      .join(SEPARATORS);
  return `^(${names.map(spell).join('|')})$`;
}

function named(names: readonly string[]): Json[] {
  return [{ enum: names }, { type: 'string', pattern: patternFor(names) }];
}

function slotSchema(slot: Slot): Json {
  const parts = Object.entries(BUILT_INS[slot]).flatMap(([name, { options = [] }]) => {
    const needsOption = options.some((option) => !option.read(undefined).ok);
    const keys = options.map((option) => option.name);
    const use = { anyOf: named(keys.length > 0 ? [name, `${name}-generator`] : [name]) };
    const withOptions = {
      type: 'object',
      required: ['use'],
      minProperties: needsOption ? 2 : 1,
      properties: { use, ...Object.fromEntries(keys.map((key) => [key, {}])) },
      patternProperties: keys.length > 0 ? { [patternFor(keys)]: {} } : undefined,
      additionalProperties: false,
    };
    return needsOption ? [withOptions] : [use, withOptions];
  });
  const own = { type: 'object', required: ['use'], properties: { use: OWN_MODULE } };
  const one = { anyOf: [...parts, OWN_MODULE, own] };
  return { anyOf: [one, { type: 'array', minItems: 1, items: one }] };
}

function mapSchema(schema: Schema, pointer: string): Json {
  const names = schema === KEYS.messages ? Object.keys(english().phrases) : keysOf(schema);
  const child = (name: string): Json => {
    const own = childOf(schema, name)!;
    if (own === PHRASE) return { $ref: '#/definitions/phrase' };
    const forms =
      schema === KEYS.implementations
        ? [slotSchema(name as Slot)]
        : formsFor(own, `${pointer}/properties/${name}`);
    return {
      description: own.description,
      default: own.properties ? undefined : own.default,
      anyOf: [...forms, { type: 'null' }],
    };
  };
  const spellings = keysOf(schema).map((name) => [
    patternFor([name]),
    { $ref: `${pointer}/properties/${name}` },
  ]);
  return {
    type: 'object',
    required: schema.required,
    properties: Object.fromEntries(names.map((name) => [name, child(name)])),
    patternProperties: { ...Object.fromEntries(spellings), '^<<$': {} },
    additionalProperties: false,
  };
}

/** The forms that a value may take. A map or list comes first, where `pointer` expects it. */
function formsFor(schema: Schema, pointer: string): Json[] {
  const { minimum, maximum, minItems, maxItems, minLength, maxLength, pattern, items } = schema;
  const first = `${pointer}/anyOf/0`;
  const forms: Json[] = [];
  if (allows(schema, 'object')) forms.push(mapSchema(schema, first));
  if (items) {
    const entry = [
      ...formsFor(items, `${first}/items`),
      ...(schema === KEYS.exclude ? [{ type: 'array' }] : []),
    ];
    forms.push({ type: 'array', minItems, maxItems, items: { anyOf: entry } });
    // A list may be written on one line without its brackets.
    if (!allows(schema, 'string'))
      forms.push(
        minItems ? { type: 'string', pattern: '\\S[,; ]+\\S' } : { type: ['string', 'number'] },
      );
  }
  if (maximum !== undefined) {
    const digits = range(maximum - minimum! + 1).map((offset) => minimum! + offset);
    const asText = maximum === 1000 ? '[1-9][0-9]{0,2}|1000' : digits.join('|');
    forms.push(
      { type: 'integer', minimum, maximum },
      { type: 'string', pattern: `^0*(${asText})$` },
    );
  }
  if (allows(schema, 'boolean') || schema.enum?.includes(true))
    forms.push({ type: 'boolean' }, { type: 'string', pattern: patternFor(TRUTH_WORDS) });
  if (schema.enum) forms.push(...named(schema.enum.filter((value) => typeof value === 'string')));
  if (schema === KEYS.extends || schema === KEYS.extends.items)
    forms.push(...named(PRESETS), { type: 'string', pattern: '[./\\\\]' });
  else if (schema === KEYS.language) {
    const codes = Object.keys(LANGUAGES);
    forms.push(...named([...codes, 'auto', ...Object.values(LANGUAGES)]), {
      type: 'string',
      pattern: `^(${codes.join('|')})[-_]|[/\\\\]|\\.ya?ml$`,
    });
  } else if (allows(schema, 'string'))
    forms.push({ type: 'string', minLength, maxLength, pattern }, { type: ['number', 'boolean'] });
  return forms;
}

export function editorSchema(): Json {
  const text = { type: ['string', 'number', 'boolean'] };
  const forms = { type: 'object', required: ['other'], additionalProperties: text };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Mastermind rules',
    ...mapSchema(SCHEMA, '#'),
    type: ['object', 'null'],
    definitions: { phrase: { anyOf: [text, forms, { type: 'null' }] } },
  };
}
