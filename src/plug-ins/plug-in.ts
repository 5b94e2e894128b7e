// Makes a part of what a plug-in's factory or class gave.
import { basename } from 'node:path';
import { BUILT_INS, type Implementation, type Slot } from '../config/slots.js';
import { digest } from '../core/digest.js';
import { SetupError } from '../core/errors.js';
import { sharesMethod } from '../core/spreadable.js';
import { checked } from '../parts/contracts.js';
import type { Feedback } from '../parts/feedback/feedback.js';
import { type DescribedSlot, SELF_DESCRIPTIONS, identify } from '../parts/identity.js';
import { joinLabels } from '../parts/rules.js';

type Members = Record<string, unknown>;

/** Daily puzzles follow the label, and a plug-in that only rewords replies has one of its own. */
const FEEDBACK_WORDING = ['describe', 'write', 'marks', 'explain'];

export function partFrom(
  slot: Slot,
  { use, options }: Implementation,
  made: unknown,
  base: object,
): object {
  const subject = `The ${slot} plug-in ${use}`;
  if (typeof made !== 'object' || made === null || 'then' in made)
    throw new SetupError(`${subject} is broken: its factory must return the part at once.`);
  const part = checked(slot, made, subject) as Members;
  const below = base as Members;
  for (const name of ['countedAs', 'explain', 'nextSecret']) part[name] ??= below[name];
  if (part.marks) part.replyShape ??= below.replyShape;

  if (!isDescribed(slot)) return part;
  const { member } = SELF_DESCRIPTIONS[slot];
  const { describedAs } = identify<string>(slot, part, { base, ...BUILT_INS[slot] });
  if (part[member] !== undefined && describedAs === undefined) return part;
  const name = basename(use) + (Object.keys(options).length > 0 ? ` (${digest(options)})` : '');
  const descriptions: Members = {
    rulesLabel: () => joinLabels((base as Feedback).rulesLabel?.(), name),
    isFair: () => false,
    strategyName: () => name,
  };
  const isReworded =
    slot === 'feedback' && !FEEDBACK_WORDING.every((method) => sharesMethod(part, below, method));
  const playsAsBase = identify(slot, part, { base }).playsAs && !isReworded;
  return Object.assign(part, { [member]: playsAsBase ? below[member] : descriptions[member] });
}

function isDescribed(slot: Slot): slot is DescribedSlot {
  return slot in SELF_DESCRIPTIONS;
}
