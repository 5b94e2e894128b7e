// What each part must have and return. The game holds every part to this, whether it is built in,
// rebound or a plug-in, so that a mistake fails under the part's name and not somewhere else.
import { inspect } from 'node:util';
import { SetupError } from '../core/errors.js';
import { isCount } from '../core/lists.js';
import { asCopyOf } from '../core/spreadable.js';
import { capitalised, printable } from '../core/text.js';
import type { Row } from './code.js';
import { MARKS_BEST_FIRST, type Mark } from './feedback/scoring.js';
import { type Peg, hasRepeatedKey } from './peg/peg.js';
import type { Colour } from './rules.js';

interface Contract {
  readonly returns: string;
  readonly isOptional?: boolean;
  readonly mayBeAsync?: boolean;
  holds(result: unknown, firstArgument: unknown): boolean;
}

const TEXT: Contract = { returns: 'text', holds: (result) => typeof result === 'string' };
const TRUTH: Contract = {
  returns: 'true or false',
  holds: (result) => typeof result === 'boolean',
};
const REASON: Contract = {
  returns: 'a reason as text, or undefined',
  holds: (result) => !result || typeof result === 'string',
};

function resultOf(what: string, isValue: (value: unknown) => boolean): Contract {
  return {
    returns: `{ ok: true, value: ${what} } or { ok: false, error: text }`,
    holds(result) {
      const { ok, value, error } = Object(result) as Record<string, unknown>;
      return ok === true ? isValue(value) : ok === false && typeof error === 'string';
    },
  };
}

function listOf(returns: string, isItem: (item: unknown) => boolean): Contract {
  return { returns, holds: (result) => Array.isArray(result) && result.every(isItem) };
}

const INDICES = listOf('a list of indices', isCount);
const CODE = resultOf(INDICES.returns, (value) => INDICES.holds(value, undefined));
const HEX = /^#[\da-f]{6}$/i;

function isExtraMark(mark: unknown): boolean {
  const { label, sign, hex } = Object(mark) as Record<string, unknown>;
  const isOneSign = typeof sign === 'string' && [...printable(sign)].length === 1;
  return typeof label === 'string' && isOneSign && HEX.test(String(hex));
}

const optional = (contract: Contract): Contract => ({ ...contract, isOptional: true });
const awaited = (contract: Contract): Contract => ({ ...contract, mayBeAsync: true });

const CONTRACTS = {
  peg: {},
  line: { parse: CODE, format: TEXT },
  feedback: {
    score: { returns: 'a whole number, 0 or more, as packCounts gives', holds: isCount },
    describe: TEXT,
    write: TEXT,
    read: resultOf('a reply', isCount),
    explain: TEXT,
    marks: optional(
      listOf('a list of exact, partial and none', (mark) =>
        MARKS_BEST_FIRST.includes(mark as Mark),
      ),
    ),
    extraMarks: optional(
      listOf(
        'a list of { label, sign, hex }, with one character as sign and hex as #rrggbb',
        isExtraMark,
      ),
    ),
    rulesLabel: optional(TEXT),
  },
  errorChecker: {
    checkSecret: REASON,
    checkGuess: REASON,
    explain: optional(TEXT),
    rulesLabel: optional(TEXT),
  },
  randomGenerator: {
    nextInt: {
      returns: 'a whole number from 0 to the bound − 1',
      holds: (result, bound) => isCount(result) && result < (bound as number),
    },
    nextSecret: optional({ ...REASON, returns: 'a row as it is typed, or undefined' }),
    isFair: optional(TRUTH),
  },
  codemaker: {
    makeSecret: awaited(CODE),
    dodge: optional(awaited(INDICES)),
    isFair: optional(TRUTH),
    refusal: optional(REASON),
  },
  codebreaker: {
    nextGuess: awaited(CODE),
    strategyName: optional(TEXT),
    refusal: optional(REASON),
  },
  game: {
    view: { returns: 'a view, as base.view() does', holds: (view) => 'phase' in Object(view) },
    act: awaited(resultOf('text', (value) => typeof value === 'string')),
  },
} satisfies Record<string, Record<string, Contract>>;

/** The members that are no methods. A class may have them as getters, which spreading would drop. */
const VALUES = ['noun', 'faces', 'countedAs', 'replyShape'];

type Members = Record<string, unknown>;
type Method = (...args: unknown[]) => unknown;

const originals = new WeakMap<object, object>();

/** The part, with each result checked. It looks a method up at each call, so a later spy is seen. */
export function checked<T extends object>(
  slot: keyof typeof CONTRACTS,
  part: T,
  name: string = `The ${capitalised(slot)}`,
): T {
  const members = Object(part) as Members;
  const broken = (cause: string): SetupError => new SetupError(`${name} is broken: ${cause}`);
  const copy: Members = { ...members };
  for (const value of VALUES) if (value in members) copy[value] = members[value];

  for (const [method, contract] of Object.entries<Contract>(CONTRACTS[slot])) {
    if (typeof members[method] !== 'function') {
      if (contract.isOptional) continue;
      throw broken(
        `it has no method ${method}. To keep those of another part, spread it: { ...base }.`,
      );
    }
    const verify = (result: unknown, firstArgument: unknown): unknown => {
      if (contract.holds(result, firstArgument)) return result;
      // Nobody will wait for it, so its failure must not end the program.
      if (isPromise(result)) result.then(undefined, () => {});
      throw broken(`${method} must return ${contract.returns}, and returned ${show(result)}.`);
    };
    copy[method] = asCopyOf(members[method], (...args) => {
      const result = (members[method] as Method)(...args.map(copyOf));
      return contract.mayBeAsync && isPromise(result)
        ? result.then((value) => verify(value, args[0]))
        : verify(result, args[0]);
    });
  }
  const fault = slot === 'peg' && faultOfPeg(copy as unknown as Peg);
  if (fault) throw broken(fault);
  originals.set(copy, part);
  return copy as T;
}

/** The part that `checked` was given. */
export function unchecked<T extends object>(part: T): T {
  return (originals.get(part) as T | undefined) ?? part;
}

function faultOfPeg(peg: Peg): string | undefined {
  const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
  const isFace = (face: Colour | undefined): boolean =>
    isText(face?.name) &&
    isText(face?.key) &&
    [face?.symbol, face?.image].every((text) => text === undefined || isText(text)) &&
    HEX.test(face?.hex ?? '#000000');
  if (!isText(peg.noun)) return 'noun must be text.';
  if (!peg.faces?.every?.(isFace))
    return 'faces must be a list of { name, key }, with any hex as #rrggbb.';
  return hasRepeatedKey(peg) ? 'two faces have the same key.' : undefined;
}

/** Codes and rows are copied, so that a part that sorts its argument changes no guess. */
function copyOf(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  if (typeof value[0] === 'number') return value.slice();
  return (value as Row[]).map((row) => ({ ...row, guess: row.guess.slice() }));
}

function isPromise(value: unknown): value is Promise<unknown> {
  return typeof (value as Promise<unknown> | undefined)?.then === 'function';
}

function show(value: unknown): string {
  if (isPromise(value)) return 'a promise: it may not be async';
  return inspect(value, {
    depth: 1,
    breakLength: Infinity,
    maxArrayLength: 8,
    maxStringLength: 40,
  });
}
