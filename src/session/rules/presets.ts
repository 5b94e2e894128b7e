import type { PhraseKey } from '../../wording/keys.js';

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

/** The preset that has exactly these rules. */
export function presetOfLabel(label: string): string | undefined {
  return Object.keys(PRESET_SPECS).find((preset) => PRESET_SPECS[preset]!.label === label);
}
