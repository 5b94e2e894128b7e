// What each slot's part must have and return. A plug-in is held to this on every call, so that its
// mistake is reported under its own name and not as a crash somewhere else.
import type { Slot } from '../config/slots.js';
import { isCount } from '../core/lists.js';
import { printable } from '../core/text.js';
import type { Token } from '../core/token.js';
import { Game } from '../mastermind/game/view.js';
import { Codebreaker, Codemaker } from '../mastermind/roles/players.js';
import { Solver } from '../mastermind/solver/solver.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import type { Rules } from '../parts/rules.js';

export interface MethodContract {
  readonly returns: string;
  readonly optional?: boolean;
  /** Whether it may return a promise of that. */
  readonly mayWait?: boolean;
  /** Whether the same arguments must always give the same result. */
  readonly isPure?: boolean;
  holds(result: unknown, firstArgument: unknown, rules: Rules): boolean;
}

export interface SlotContract {
  readonly token: Token<unknown>;
  /** The parts that a factory gets, by their names in its context. */
  readonly given: Readonly<Record<string, Token<unknown>>>;
  readonly methods: Readonly<Record<string, MethodContract>>;
  /** The members that are not methods. */
  readonly values?: readonly string[];
}

const TEXT: MethodContract = { returns: 'text', holds: (result) => typeof result === 'string' };
const TRUTH: MethodContract = {
  returns: 'true or false',
  holds: (result) => typeof result === 'boolean',
};
const REASON: MethodContract = {
  returns: 'a reason as text, or undefined',
  holds: (result) => !result || typeof result === 'string',
};

function resultOf(what: string, isValue: (value: unknown) => boolean): MethodContract {
  return {
    returns: `{ ok: true, value: ${what} } or { ok: false, error: text }`,
    holds(result) {
      const { ok, value, error } = (result ?? {}) as Record<string, unknown>;
      return ok === true ? isValue(value) : ok === false && typeof error === 'string';
    },
  };
}

const isIndices = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(isCount);
const CODE = resultOf('a list of indices', isIndices);
function isExtraMark(mark: unknown): boolean {
  const { label, sign, hex } = Object(mark) as Record<string, unknown>;
  return (
    typeof label === 'string' &&
    typeof sign === 'string' &&
    [...printable(sign)].length === 1 &&
    /^#[\da-f]{6}$/i.test(String(hex))
  );
}

const ifPresent = (contract: MethodContract): MethodContract => ({ ...contract, optional: true });
const awaited = (contract: MethodContract): MethodContract => ({ ...contract, mayWait: true });

const RULE_PARTS = { peg: Peg, line: Line, feedback: Feedback, errorChecker: ErrorChecker };

export const CONTRACTS: Readonly<Record<Slot, SlotContract>> = {
  peg: { token: Peg, given: {}, methods: {}, values: ['noun', 'faces', 'countedAs'] },
  line: { token: Line, given: { peg: Peg }, methods: { parse: CODE, format: TEXT } },
  feedback: {
    token: Feedback,
    given: { peg: Peg, line: Line },
    values: ['replyShape'],
    methods: {
      score: { returns: 'a whole number, 0 or more', holds: isCount, isPure: true },
      describe: TEXT,
      write: TEXT,
      read: resultOf('a reply', isCount),
      explain: TEXT,
      marks: ifPresent({
        returns: 'a list of exact, partial and none',
        holds: (result) =>
          Array.isArray(result) &&
          result.every((mark) => /^(exact|partial|none)$/.test(String(mark))),
      }),
      extraMarks: ifPresent({
        returns: 'a list of { label, sign, hex }, with one character as sign and hex as #rrggbb',
        holds: (result) => Array.isArray(result) && result.every(isExtraMark),
      }),
      rulesLabel: ifPresent(TEXT),
    },
  },
  errorChecker: {
    token: ErrorChecker,
    given: { peg: Peg, line: Line, feedback: Feedback },
    methods: {
      checkSecret: REASON,
      checkGuess: REASON,
      explain: ifPresent(TEXT),
      rulesLabel: ifPresent(TEXT),
    },
  },
  randomGenerator: {
    token: RandomGenerator,
    given: {},
    methods: {
      nextInt: {
        returns: 'a whole number from 0 to the bound − 1',
        holds: (result, bound) => isCount(result) && result < (bound as number),
      },
      nextSecret: ifPresent({ ...REASON, returns: 'a row as it is typed, or undefined' }),
      isFair: ifPresent(TRUTH),
    },
  },
  codemaker: {
    token: Codemaker,
    given: { ...RULE_PARTS, randomGenerator: RandomGenerator },
    methods: {
      makeSecret: awaited(CODE),
      dodge: {
        returns: 'a row as a list of indices',
        optional: true,
        mayWait: true,
        holds: (code, _, { pegs, colours }) =>
          isIndices(code) && code.length === pegs && code.every((index) => index < colours.length),
      },
      isFair: ifPresent(TRUTH),
      refusal: ifPresent(REASON),
    },
  },
  codebreaker: {
    token: Codebreaker,
    given: { ...RULE_PARTS, solver: Solver },
    methods: {
      nextGuess: awaited(CODE),
      strategyName: ifPresent(TEXT),
      refusal: ifPresent(REASON),
    },
  },
  game: {
    token: Game,
    given: RULE_PARTS,
    methods: {
      view: {
        returns: 'a view, as base.view() does',
        holds: (view) => typeof view === 'object' && view !== null && 'phase' in view,
      },
      act: awaited(resultOf('text', (value) => typeof value === 'string')),
    },
  },
};
