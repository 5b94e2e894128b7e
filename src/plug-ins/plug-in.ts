// Makes a part of what a plug-in's factory or class gave.
import { basename } from 'node:path';
import { BUILT_INS, type Implementation, type Slot } from '../config/slots.js';
import { digest } from '../core/digest.js';
import { SetupError } from '../core/errors.js';
import { sharesMethod } from '../core/spreadable.js';
import { checked } from '../parts/contracts.js';
import type { Feedback } from '../parts/feedback/feedback.js';
import { joinLabels } from '../parts/rules.js';

type Members = Record<string, unknown>;

/** For each slot whose part describes itself: that member, and the methods that it speaks of. */
const DESCRIPTIONS: Partial<Record<Slot, readonly [member: string, of: readonly string[]]>> = {
  // Wording counts too, because daily puzzles follow the label that such a plug-in has always had.
  feedback: ['rulesLabel', ['score', 'describe', 'write', 'marks', 'explain']],
  errorChecker: ['rulesLabel', ['checkSecret', 'checkGuess']],
  randomGenerator: ['isFair', ['nextInt', 'nextSecret']],
  codemaker: ['isFair', ['makeSecret', 'dodge']],
  codebreaker: ['strategyName', ['nextGuess']],
};

export function partFrom(
  slot: Slot,
  { use, options }: Implementation,
  made: unknown,
  base: object,
): object {
  const subject = `The ${slot} plug-in ${use}`;
  if (typeof made !== 'object' || made === null || 'then' in made)
    throw new SetupError(`${subject} is broken: its factory must return the part at once.`);
  const [part, below] = [checked(slot, made, subject), base] as [Members, Members];
  for (const name of ['countedAs', 'explain', 'nextSecret']) part[name] ??= below[name];
  if (part.marks) part.replyShape ??= below.replyShape;

  const [member, methods] = DESCRIPTIONS[slot] ?? [];
  if (!member || hasOwnDescription(slot, part, below, member)) return part;
  const name = basename(use) + (Object.keys(options).length > 0 ? ` (${digest(options)})` : '');
  const descriptions: Members = {
    rulesLabel: () => joinLabels((base as Feedback).rulesLabel?.(), name),
    isFair: () => false,
    strategyName: () => name,
  };
  const playsAsBase = methods!.every((method) => sharesMethod(part, below, method));
  return Object.assign(part, { [member]: playsAsBase ? below[member] : descriptions[member] });
}

/** Not one that was spread from the base, or inherited from a built-in. */
function hasOwnDescription(slot: Slot, part: Members, base: Members, member: string): boolean {
  const builtIns = Object.values(BUILT_INS[slot]) as { prototype?: Members }[];
  const others = [base, ...builtIns.map(({ prototype = {} }) => prototype)];
  return part[member] !== undefined && !others.some((other) => sharesMethod(part, other, member));
}
