// What a part is follows from its wiring, and never from trying it out. What a built-in says of
// itself holds only for a part that still has the methods by which that built-in plays.
import { sharesMethods } from '../core/spreadable.js';
import type { BuiltIns } from './built-in.js';
import { ERROR_CHECKERS } from './error-checker/built-ins.js';
import type { ErrorChecker } from './error-checker/error-checker.js';
import { FEEDBACKS } from './feedback/built-ins.js';
import type { Feedback } from './feedback/feedback.js';
import { SecureGenerator } from './random-generator/built-ins.js';
import type { RandomGenerator } from './random-generator/random-generator.js';
import { CUSTOM, joinLabels } from './rules.js';

export function labelOfFeedback(feedback: Feedback): string {
  return labelOfPart(feedback, FEEDBACKS, ['score']);
}

export function labelOfChecker(checker: ErrorChecker): string {
  return labelOfPart(checker, ERROR_CHECKERS, ['checkSecret', 'checkGuess']);
}

function labelOfPart<T extends { rulesLabel?(): string }>(
  part: T,
  builtIns: BuiltIns<T>,
  deciding: readonly (keyof T)[],
): string {
  const entries = Object.entries(builtIns);
  const label = part.rulesLabel?.() ?? '';
  const [, labelledBy] =
    entries.find(([, type]) => sharesMethods(part, type, ['rulesLabel'])) ?? [];
  if (!labelledBy || sharesMethods(part, labelledBy, deciding)) return label;
  const [name = CUSTOM] = entries.find(([, type]) => sharesMethods(part, type, deciding)) ?? [];
  return joinLabels(label, name);
}

/** Whether nobody can know its numbers in advance. */
export function isFairGenerator(random: RandomGenerator): boolean {
  const isSecure = (...names: (keyof RandomGenerator)[]): boolean =>
    sharesMethods<RandomGenerator>(random, SecureGenerator, names);
  return isSecure('isFair') ? isSecure('nextInt', 'nextSecret') : (random.isFair?.() ?? false);
}
