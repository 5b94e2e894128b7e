import type { PhraseKey } from '../../wording/keys.js';
import type { OptionValue } from './rule.js';

interface PresetSpec {
  /** Labels never change, and working one out would read the preset and its lists. */
  readonly label: string;
  readonly name: PhraseKey;
  /** Its rules in a line, where its label describes them badly. */
  readonly about?: PhraseKey;
}

const LISTS = 'secrets from five-letter-secrets, guesses from five-letter-guesses';

export const PRESET_SPECS: Readonly<Record<string, PresetSpec>> = {
  classic: { name: 'presetClassic', label: '4 pegs, 6 colours, 10 guesses' },
  beginner: { name: 'presetBeginner', label: '4 pegs, 4 colours, 6 guesses, 1 excluded (3ac988)' },
  unique: {
    name: 'presetUnique',
    label: '4 pegs, 8 colours, 10 guesses, no repeats in the secret',
  },
  super: { name: 'presetSuper', label: '5 pegs, 8 colours, 12 guesses' },
  'bulls-and-cows': {
    name: 'presetBullsAndCows',
    label: '4 pegs, 10 digits, 10 guesses, no repeats',
  },
  mini: { name: 'presetMini', label: '4 pegs, 6 colours, 6 guesses' },
  kids: {
    name: 'presetKids',
    about: 'aboutKids',
    label: '3 pegs, 6 colours, 9 guesses, no repeats in the secret, positional',
  },
  bagels: {
    name: 'presetBagels',
    label: '3 pegs, 10 digits, 10 guesses, no repeats in the secret',
  },
  words: {
    name: 'presetWords',
    about: 'aboutWords',
    label: `5 pegs, 6 guesses, ${LISTS}, positional`,
  },
  jotto: {
    name: 'presetJotto',
    about: 'aboutJotto',
    label: `5 pegs, 20 guesses, no repeats in the secret, ${LISTS}, total only`,
  },
};

const SIZES = /(\d[\d,]*) (peg|colour|digit|letter|guess)(?:e?s)?/g;

/** The preset that has these rules but for their sizes, and the sizes that differ. */
export function flagsOfLabel(label: string): Record<string, OptionValue | undefined> | undefined {
  const sizesIn = (text: string): Record<string, number> =>
    Object.fromEntries(
      [...text.matchAll(SIZES)].map(([, count, unit]) => [
        unit === 'peg' ? 'pegs' : unit === 'guess' ? 'guesses' : 'colours',
        Number(count!.replace(',', '')),
      ]),
    );
  const isAlike = (preset: string): boolean =>
    PRESET_SPECS[preset]!.label.replace(SIZES, '$2') === label.replace(SIZES, '$2');
  const preset = presetOfLabel(label) ?? Object.keys(PRESET_SPECS).find(isAlike);
  if (!preset) return undefined;
  const usual = sizesIn(PRESET_SPECS[preset]!.label);
  return {
    preset,
    ...Object.fromEntries(
      Object.entries(sizesIn(label)).filter(([name, size]) => size !== usual[name]),
    ),
  };
}

/** The preset that has exactly these rules. */
export function presetOfLabel(label: string): string | undefined {
  return Object.keys(PRESET_SPECS).find((preset) => PRESET_SPECS[preset]!.label === label);
}
