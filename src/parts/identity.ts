// What a part is follows from its wiring, and never from trying it out. A subclass or a wrapper
// takes over what another part says of itself, but that is true only while it still plays as that one.
import { sharesMethod } from '../core/spreadable.js';
import { ERROR_CHECKERS } from './error-checker/built-ins.js';
import type { ErrorChecker } from './error-checker/error-checker.js';
import { FEEDBACKS } from './feedback/built-ins.js';
import type { Feedback } from './feedback/feedback.js';
import { GENERATORS } from './random-generator/built-ins.js';
import type { RandomGenerator } from './random-generator/random-generator.js';
import { CUSTOM, joinLabels } from './rules.js';

/** For each kind of part that describes itself: that member, and the methods that it speaks of. */
export const SELF_DESCRIPTIONS = {
  feedback: { member: 'rulesLabel', methods: ['score'] },
  errorChecker: { member: 'rulesLabel', methods: ['checkSecret', 'checkGuess'] },
  randomGenerator: { member: 'isFair', methods: ['nextInt', 'nextSecret'] },
  codemaker: { member: 'isFair', methods: ['makeSecret', 'dodge'] },
  codebreaker: { member: 'strategyName', methods: ['nextGuess'] },
} as const;

export type DescribedSlot = keyof typeof SELF_DESCRIPTIONS;

interface Identity<Name> {
  /** The one of the others whose deciding methods the part still has, if any. */
  readonly playsAs?: Name;
  /** The first of the others whose description it has, if that is not its own. */
  readonly describedAs?: Name;
  /** Whether it has the description of a part that it no longer plays as. */
  readonly isMisdescribed: boolean;
}

/** Compares a part with others, given by name, each as a class or as an object. */
export function identify<Name extends string>(
  slot: DescribedSlot,
  part: object,
  others: Readonly<Record<Name, object>>,
): Identity<Name> {
  const { member, methods } = SELF_DESCRIPTIONS[slot];
  const shares = (name: Name, members: readonly string[]): boolean => {
    const other: object = others[name];
    const owner = 'prototype' in other ? other.prototype : other;
    return members.every((each) => sharesMethod(part as Members, owner as Members, each));
  };
  const names = Object.keys(others) as Name[];
  const describedAs = names.find((name) => shares(name, [member]));
  return {
    playsAs: names.find((name) => shares(name, methods)),
    describedAs,
    isMisdescribed: describedAs !== undefined && !shares(describedAs, methods),
  };
}

type Members = Record<string, unknown>;

/** What a Feedback or an ErrorChecker adds to the label of the rules. */
export function labelOfPart(
  slot: 'feedback' | 'errorChecker',
  part: Feedback | ErrorChecker,
): string {
  const builtIns = slot === 'feedback' ? FEEDBACKS : ERROR_CHECKERS;
  const { playsAs = CUSTOM, isMisdescribed } = identify<string>(slot, part, builtIns);
  return joinLabels(part.rulesLabel?.(), isMisdescribed && playsAs);
}

/** Whether nobody can know its numbers in advance. */
export function isFairGenerator(random: RandomGenerator): boolean {
  const { isMisdescribed } = identify('randomGenerator', random, GENERATORS);
  return !isMisdescribed && (random.isFair?.() ?? false);
}
