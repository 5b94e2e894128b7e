import { Ajv, type SchemaObject } from 'ajv';
import { type Result, fail, ok } from '../../core/result.js';
import { BREAKERS, MAKERS } from '../../game/seats.js';
import { DIFFICULTIES } from '../../hangman/difficulty.js';
import { STRATEGIES } from '../../solver/strategy.js';
import type { Request } from '../protocol.js';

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

const ACTION = {
  anyOf: [
    exactly({ type: { enum: ['new', 'custom', 'giveup', 'hint', 'undo', 'review', 'step'] } }),
    exactly({ type: { enum: ['guess', 'secret'] }, input: CODE }),
    exactly({ type: { const: 'score' }, input: TEXT }),
    exactly({ type: { const: 'fix' }, row: INTEGER, input: TEXT }),
    exactly({ type: { const: 'reveal' }, show: FLAG }),
  ],
};

/** No field can hold a path, so the page can never name a file or a module. */
const CHOICE = exactly(
  {},
  {
    preset: { type: 'string', pattern: '^[a-z-]{0,40}$' },
    pegs: INTEGER,
    colours: INTEGER,
    guesses: INTEGER,
    repeats: { enum: [true, false, 'guesses-only'] },
    maker: { enum: MAKERS },
    breaker: { enum: BREAKERS },
    alternate: FLAG,
    strategy: { enum: STRATEGIES },
    misses: INTEGER,
    difficulty: { enum: DIFFICULTIES },
    daily: FLAG,
  },
);

const ORDERS: Fields[] = [{ act: ACTION }, { start: CHOICE }, { resume: { const: true } }];
const isRequest = new Ajv().compile<Request>({
  anyOf: ORDERS.map((order) => exactly({ revision: INTEGER, ...order })),
});

export function readRequest(body: string): Result<Request> {
  try {
    const request: unknown = JSON.parse(body);
    return isRequest(request) ? ok(request) : fail('The server does not know that request.');
  } catch {
    return fail('The request is not JSON.');
  }
}
