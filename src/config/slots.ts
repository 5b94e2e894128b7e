import type { BuiltIn } from '../parts/built-in.js';
import { ERROR_CHECKERS } from '../parts/error-checker/built-ins.js';
import { FEEDBACKS } from '../parts/feedback/built-ins.js';
import { LINES } from '../parts/line/built-ins.js';
import { PEGS } from '../parts/peg/built-ins.js';
import { GENERATORS } from '../parts/random-generator/built-ins.js';

/** A slot that has one built-in. The container's modules say which class that is. */
const standard = (summary: string): Record<string, SlotEntry> => ({ standard: { summary } });

export type SlotEntry = Pick<BuiltIn<unknown>, 'summary' | 'stacks' | 'options'>;

/** What each slot can name, in the order in which the parts are built. */
export const BUILT_INS: Readonly<Record<Slot, Readonly<Record<string, SlotEntry>>>> = {
  peg: PEGS,
  line: LINES,
  feedback: FEEDBACKS,
  errorChecker: ERROR_CHECKERS,
  randomGenerator: GENERATORS,
  codemaker: standard('the computer as maker'),
  codebreaker: standard('the computer as breaker, by players.strategy'),
  game: standard('a session of Mastermind'),
};

/** The slots that make the rules, and so are saved with a round. */
export const RULE_SLOTS = ['peg', 'line', 'feedback', 'errorChecker'] as const;
export const SLOTS = [
  ...RULE_SLOTS,
  'randomGenerator',
  'codemaker',
  'codebreaker',
  'game',
] as const;
export type Slot = (typeof SLOTS)[number];

/** The five parts. */
export const PART_SLOTS: readonly Slot[] = [...RULE_SLOTS, 'randomGenerator'];

export type PartSetting = string | { readonly use: string; readonly [option: string]: unknown };
export type SlotSetting = PartSetting | readonly PartSetting[];

export interface Implementation {
  /** The name of a built-in, or the absolute path of a user's module or package. */
  readonly use: string;
  readonly options: Readonly<Record<string, unknown>>;
  /** The part before this one in a stack. */
  readonly base?: Implementation;
}

/** No built-in, preset or language has a slash or a file's ending in its name. */
export function isPath(name: string): boolean {
  return /[/\\]|\.\w/.test(name);
}

/** From the bottom up. */
export function stackOf(top: Implementation): Implementation[] {
  return top.base ? [...stackOf(top.base), top] : [top];
}

/** The built-in at the bottom of a slot's stack. Below a plug-in, that is the slot's default. */
export function builtInOf(
  { implementations }: { readonly implementations: Readonly<Record<Slot, Implementation>> },
  slot: Slot,
): string {
  const { use } = stackOf(implementations[slot])[0]!;
  return isPath(use) ? Object.keys(BUILT_INS[slot])[0]! : use;
}

export function usesChecker(
  { implementations }: { readonly implementations: Readonly<Record<Slot, Implementation>> },
  name: string,
): boolean {
  return stackOf(implementations.errorChecker).some(({ use }) => use === name);
}

export function partsIn(setting: SlotSetting): Exclude<PartSetting, string>[] {
  return [setting].flat().map((part) => (typeof part === 'string' ? { use: part } : part));
}

/** The paths of the plug-ins in these slots. */
export function plugInsOf(
  { implementations }: { readonly implementations: Readonly<Record<Slot, Implementation>> },
  slots: readonly Slot[] = SLOTS,
): string[] {
  return slots
    .flatMap((slot) => stackOf(implementations[slot]).map(({ use }) => use))
    .filter(isPath);
}
