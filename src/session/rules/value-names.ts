import { SEAT_NAMES } from '../../config/players.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import type { OptionValue } from './rule.js';

/** What the values of an option and the presets are called. */
const VALUE_NAMES: Readonly<Record<string, PhraseKey>> = {
  'repeats true': 'repeatsAllowed',
  'repeats false': 'repeatsBarred',
  'repeats guesses-only': 'repeatsInGuesses',
  'alternate false': 'rolesStay',
  'alternate true': 'rolesSwap',

  ...SEAT_NAMES,
  easy: 'levelEasy',
  normal: 'levelNormal',
  hard: 'levelHard',
  'first-consistent': 'strategyFirstConsistent',
  knuth: 'strategyKnuth',
  'most-parts': 'strategyMostParts',
  'expected-size': 'strategyExpectedSize',
  entropy: 'strategyEntropy',
  optimal: 'strategyOptimal',
  classic: 'presetClassic',
  beginner: 'presetBeginner',
  unique: 'presetUnique',
  super: 'presetSuper',
  'bulls-and-cows': 'presetBullsAndCows',
  mini: 'presetMini',
  kids: 'presetKids',
  bagels: 'presetBagels',
  words: 'presetWords',
  jotto: 'presetJotto',
};

export function nameOfValue(value: OptionValue, wording: Wording, option?: string): string {
  const known = VALUE_NAMES[`${option} ${value}`] ?? VALUE_NAMES[String(value)];
  return known ? wording.say(known) : String(value);
}
