import type { SchemaObject } from 'ajv';
import { LEVELS } from '../../config/games.js';
import { type Result, fail, ok } from '../../core/result.js';
import { ACTIONS, type FieldType } from '../../session/actions.js';
import type { Field, SettingsForm } from '../../session/choice.js';
import type { DatedOrder } from '../protocol.js';

type Fields = Record<string, SchemaObject>;

const INTEGER = { type: 'integer' };
const FLAG = { type: 'boolean' };
const TEXT = { type: 'string', maxLength: 4096 };
const CODE = { anyOf: [TEXT, { type: 'array', items: INTEGER, maxItems: 100 }] };

function exactly(required: Fields, optional: Fields = {}): SchemaObject {
  return {
    type: 'object',
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

const FIELD_TYPES: Record<FieldType, SchemaObject> = {
  code: CODE,
  text: TEXT,
  integer: INTEGER,
  flag: FLAG,
};

const ACTION = {
  anyOf: Object.entries(ACTIONS)
    .filter(([, { isNotForPage }]) => !isNotForPage)
    .map(([type, { fields = {} }]) => {
      const schemas = Object.entries(fields).map(([name, kind]) => [name, FIELD_TYPES[kind]]);
      return exactly({ type: { const: type }, ...(Object.fromEntries(schemas) as Fields) });
    }),
};

/** No field can hold a path, so the page can never name a file or a module. */
function choiceSchema(fields: readonly Field[]): SchemaObject {
  const options = fields.map(({ key }) => {
    const values = fields
      .filter((field) => field.key === key)
      .flatMap(({ choices = [] }) => choices.map(({ value }) => value));
    // A choice that may be left empty comes from a word list, and that changes with the language.
    if (values.includes('')) return [key, TEXT];
    return [key, values.length > 0 ? { enum: [...new Set(values)] } : INTEGER];
  });
  return exactly(
    {},
    {
      preset: { type: 'string', pattern: '^[a-z-]{0,40}$' },
      daily: FLAG,
      date: TEXT,
      puzzle: { enum: LEVELS },
      challenge: TEXT,
      past: TEXT,
      ...(Object.fromEntries(options) as Fields),
    },
  );
}

export type OrderReader = (body: string) => Result<DatedOrder>;

export async function orderReader(forms: readonly SettingsForm[]): Promise<OrderReader> {
  const { Ajv } = await import('ajv');
  const id = { type: 'string', pattern: '^[\\w-]{1,80}$' };
  const waiting = { anyOf: [{ const: true }, id] };
  const start = choiceSchema(forms.flatMap(({ fields }) => fields));
  const language = { enum: forms[0]!.language.choices.map(({ value }) => value) };
  const orders: Fields[] = [
    { act: ACTION },
    { start },
    { resume: waiting },
    { discard: id },
    { language },
  ];
  const isOrder = new Ajv().compile<DatedOrder>({
    anyOf: orders.map((order) => exactly({ revision: INTEGER, ...order })),
  });
  return (body) => read(body, isOrder);
}

function read(
  body: string,
  isRequest: (request: unknown) => request is DatedOrder,
): Result<DatedOrder> {
  try {
    const request: unknown = JSON.parse(body);
    return isRequest(request) ? ok(request) : fail('The server does not know that request.');
  } catch {
    return fail('The request is not JSON.');
  }
}
