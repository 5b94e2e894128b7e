import type { Config, Settings } from '../../config/config.js';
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
export interface Rule<Parts = never> {
  readonly path: KeyPath;
  /** For a key that does not hold a plain value: its value, and the setting that gives one. */
  readonly convert?: {
    toValue(config: Config): OptionValue;
    toSetting?(value: OptionValue, base: Config): unknown;
  };
  /** With this, a player can change the rule in Settings. No such rule names a file. */
  readonly field?: {
    readonly label: PhraseKey;
    /** Where the config's schema cannot list them. */
    choices?(config: Config, wording: Wording): readonly { value: string; label: string }[];
    /** Why it makes no difference under this config. */
    disabled?(config: Config): PhraseKey | undefined;
  };
  /** Its words in the label. They are stored and seed the daily puzzle, so they never change. */
  readonly trait?: (parts: Parts) => string | false | undefined;
  /** A challenge code holds the value's place in `values`. The list may grow only to `radix`. */
  readonly code?: { readonly values: readonly OptionValue[]; readonly radix: number };
}

/** As a Choice names it. */
export function nameOfRule({ path }: Rule): string {
  return path.at(-1)!;
}

export function valueOfRule({ path: [key, inner], convert }: Rule, config: Config): OptionValue {
  if (convert) return convert.toValue(config);
  const value: unknown = config[key as keyof Config];
  return ((inner ? (value as Record<string, unknown>)[inner] : value) ?? '') as OptionValue;
}

/** The settings that give the rule this value. */
export function settingOf({ path: [key, inner] }: Rule, value: unknown): Settings {
  return { [key]: inner ? { [inner]: value } : value };
}

export function labelOf<Parts>(rules: readonly Rule<Parts>[], parts: Parts): string {
  return joinLabels(...rules.map(({ trait }) => trait?.(parts)));
}

export function digitOf(rule: Rule, config: Config): Digit {
  return [rule.code!.values.indexOf(valueOfRule(rule, config)), rule.code!.radix];
}

export function readDigit({ code }: Rule, take: TakeDigit): OptionValue | undefined {
  return code!.values[take(code!.radix)];
}

/** The `code` of a number from 1 to `most`. */
export function countUpTo(most: number): Rule['code'] {
  return { values: range(most).map((index) => index + 1), radix: most };
}

/** The rules that every game has. Each game has its own words for the two players. */
export function sharedRules(maker: PhraseKey, breaker: PhraseKey): Rule<unknown>[] {
  return [
    { path: ['players', 'maker'], field: { label: maker } },
    { path: ['players', 'breaker'], field: { label: breaker } },
    { path: ['players', 'alternate'], field: { label: 'fieldRoles' } },
    { path: ['messages'] },
  ];
}
