// What each slot's methods must return. A plug-in is held to this on every call, so that its
// mistake is reported under its own name and not as a crash somewhere else.
import type { Slot } from '../config/config.js';
import { isCount } from '../core/count.js';

export interface Promised {
  readonly returns: string;
  readonly optional?: boolean;
  holds(result: unknown, firstArgument: unknown): boolean;
}

const TEXT: Promised = { returns: 'text', holds: (result) => typeof result === 'string' };

const REASON: Promised = {
  returns: 'a reason as text, or undefined',
  holds: (result) => !result || typeof result === 'string',
};

function resultOf(what: string, isValue: (value: unknown) => boolean): Promised {
  return {
    returns: `{ ok: true, value: ${what} } or { ok: false, error: text }`,
    holds(result) {
      const { ok, value, error } = (result ?? {}) as Record<string, unknown>;
      return ok === true ? isValue(value) : ok === false && typeof error === 'string';
    },
  };
}

export const CONTRACTS: Readonly<Record<Slot, Readonly<Record<string, Promised>>>> = {
  peg: {},
  line: {
    parse: resultOf('a list of indices', (value) => Array.isArray(value) && value.every(isCount)),
    format: TEXT,
  },
  feedback: {
    score: { returns: 'a whole number, 0 or more', holds: isCount },
    describe: TEXT,
    write: TEXT,
    read: resultOf('a reply', isCount),
    explain: TEXT,
    marks: {
      returns: 'a list of exact, partial and none',
      optional: true,
      holds: (result) =>
        Array.isArray(result) &&
        result.every((mark) => /^(exact|partial|none)$/.test(String(mark))),
    },
  },
  errorChecker: { checkSecret: REASON, checkGuess: REASON },
  randomGenerator: {
    nextInt: {
      returns: 'a whole number from 0 to the bound − 1',
      holds: (result, bound) => isCount(result) && result < (bound as number),
    },
  },
};
