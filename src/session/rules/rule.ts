import { type Config, type Settings, merge } from '../../config/config.js';
import type { KeyPath } from '../../config/keys.js';
import { range } from '../../core/lists.js';
import { joinLabels } from '../../parts/rules.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import type { Digit, TakeDigit } from './challenge-code.js';

export type OptionValue = string | number | boolean;

/**
 * One rule of a game. A game's list of these decides what its saves and its history store, and
 * gives its settings form, its label and the numbers in its challenge codes.
 */
export interface RuleSpec<Parts = never> {
  readonly path: KeyPath;
  /** For a key that does not hold a plain value: its value, and the setting that gives one. */
  readonly convert?: {
    toValue(config: Config): OptionValue;
    toSetting?(value: OptionValue, base: Config): unknown;
  };
  /** With this, a player can change the rule in Settings. No such rule names a file. */
  readonly field?: {
    readonly label: PhraseKey;
    /** What each value is called. A flag without these is "on" or "off". */
    readonly valueNames?: Readonly<Record<string, PhraseKey>>;
    /** Where the config's schema cannot list them. */
    choices?(config: Config, wording: Wording): readonly { value: string; label: string }[];
    /** Why it makes no difference under this config. */
    disabled?(config: Config): PhraseKey | undefined;
  };
  /** Its words in the label. They are stored and seed the daily puzzle, so they never change. */
  readonly trait?: (parts: Parts) => string | false | undefined;
  /**
   * The phrase that shows each of those traits. In a key, `{count}` and `{name}` stand for the parts
   * that vary, and `(s)` for a plural ending.
   */
  readonly traitPhrases?: Readonly<Record<string, PhraseKey>>;
  readonly code?: RuleCode;
  /** Whether it says how the player likes to play, and so outlasts the choice of a preset. */
  readonly staysWithPreset?: boolean;
}

/** How a challenge code carries a rule. People keep their codes, so no place may ever change. */
export interface RuleCode {
  /** The code holds the value's index in this list, which may grow only to `radix`. */
  readonly values: readonly OptionValue[];
  readonly radix: number;
  /**
   * The order of the digits. Those from `FIRST_ADDED_PLACE` on follow the secret, where an older
   * code reads as zeros, so the first of their values must be the default.
   */
  readonly place: number;
}

export const FIRST_ADDED_PLACE = 100;

/** As a Choice names it. */
export function nameOfRule({ path }: RuleSpec): string {
  return path.at(-1)!;
}

export function valueOfRule(
  { path: [key, inner], convert }: RuleSpec,
  config: Config,
): OptionValue {
  if (convert) return convert.toValue(config);
  const value: unknown = config[key as keyof Config];
  return ((inner ? (value as Record<string, unknown>)[inner] : value) ?? '') as OptionValue;
}

/** The settings that give the rule this value. */
export function settingOf({ path: [key, inner] }: RuleSpec, value: unknown): Settings {
  return { [key]: inner ? { [inner]: value } : value };
}

export function labelOf<Parts>(rules: readonly RuleSpec<Parts>[], parts: Parts): string {
  return joinLabels(...rules.map(({ trait }) => trait?.(parts)));
}

/** The rules that a challenge code holds before its secret, or those after it, in their order. */
export function codedRules(rules: readonly RuleSpec[], side: 'before' | 'after'): RuleSpec[] {
  return rules
    .filter(({ code }) => code && code.place >= FIRST_ADDED_PLACE === (side === 'after'))
    .sort((one, other) => one.code!.place - other.code!.place);
}

export function digitsOfRules(rules: readonly RuleSpec[], config: Config): Digit[] {
  return rules.map((rule) => [
    rule.code!.values.indexOf(valueOfRule(rule, config)),
    rule.code!.radix,
  ]);
}

export function readRuleDigits(rules: readonly RuleSpec[], take: TakeDigit): Settings {
  return rules
    .map((rule) => settingOf(rule, rule.code!.values[take(rule.code!.radix)]))
    .reduce(merge, {});
}

/** The `code` of a number from 1 to `most`. */
export function countUpTo(most: number, place: number): RuleCode {
  return { values: range(most).map((index) => index + 1), radix: most, place };
}
