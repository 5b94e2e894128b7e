// Labels never change, and working them out would read every preset and its lists.

const LISTS = 'secrets from five-letter-secrets, guesses from five-letter-guesses';

const PRESETS_BY_LABEL: ReadonlyMap<string, string> = new Map([
  ['4 pegs, 6 colours, 10 guesses', 'classic'],
  ['4 pegs, 4 colours, 6 guesses, 1 excluded (3ac988)', 'beginner'],
  ['4 pegs, 8 colours, 10 guesses, no repeats in the secret', 'unique'],
  ['5 pegs, 8 colours, 12 guesses', 'super'],
  ['4 pegs, 10 digits, 10 guesses, no repeats', 'bulls-and-cows'],
  ['4 pegs, 6 colours, 6 guesses', 'mini'],
  ['3 pegs, 6 colours, 9 guesses, no repeats in the secret, positional', 'kids'],
  ['3 pegs, 10 digits, 10 guesses, no repeats in the secret', 'bagels'],
  [`5 pegs, 6 guesses, ${LISTS}, positional`, 'words'],
  [`5 pegs, 20 guesses, no repeats in the secret, ${LISTS}, total only`, 'jotto'],
]);

/** The preset that has exactly these rules. */
export function presetOfLabel(label: string): string | undefined {
  return PRESETS_BY_LABEL.get(label);
}

export function labelOfPreset(preset: string): string | undefined {
  return [...PRESETS_BY_LABEL].find(([, name]) => name === preset)?.[0];
}
