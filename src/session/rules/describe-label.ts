// A label is stored in English, and never changes. This is how it is shown.
import { oneLine } from '../../core/text.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import { labelOfPreset, presetOfLabel } from './preset-labels.js';
import { nameOfValue } from './value-names.js';

const TRAITS: readonly (readonly [RegExp, PhraseKey])[] = [
  [/^(?<count>\d+) pegs?$/, 'pegCount'],
  [/^(?<count>\d+) colours$/, 'colourCount'],
  [/^(?<count>\d+) digits$/, 'digitCount'],
  [/^(?<count>[\d,]+) guess(es)?$/, 'guessCount'],
  [/^no repeats$/, 'labelNoRepeats'],
  [/^no repeats in the secret$/, 'labelNoRepeatsInSecret'],
  [/^no leading zero$/, 'labelNoLeadingZero'],
  [/^(?<count>\d+) excluded \(\w+\)$/, 'labelExcluded'],
  [/^(?<count>\d+) letters$/, 'letterCount'],
  [/^blanks$/, 'labelBlanks'],
  [/^blanks in guesses$/, 'labelBlanksInGuesses'],
  [/^secrets from (?<name>.+)$/, 'labelSecretsFrom'],
  [/^guesses from (?<name>.+)$/, 'labelGuessesFrom'],
  [/^any guess$/, 'labelAnyGuess'],
  [/^exact only$/, 'labelExactOnly'],
  [/^total only$/, 'labelTotalOnly'],
  [/^positional$/, 'labelPositional'],
  [/^strict$/, 'labelStrict'],
  [/^hard mode$/, 'labelHardMode'],
  [/^custom$/, 'labelCustom'],
  [/^other scoring (?<name>.+)$/, 'labelOtherScoring'],
  [/^other rules (?<name>.+)$/, 'labelOtherRules'],
  [/^(?<count>\d+) miss(es)?$/, 'missCount'],
  [/^easy words$/, 'labelEasyWords'],
  [/^normal words$/, 'labelNormalWords'],
  [/^hard words$/, 'labelHardWords'],
  [/^words from (?<name>.+)$/, 'labelOwnWords'],
  [/^challenges$/, 'labelChallenges'],
  [/^German$/, 'labelGerman'],
  [/^Spanish$/, 'labelSpanish'],
  [/^category (?<name>.+)$/, 'labelCategory'],
  [/^accents apart$/, 'labelAccentsApart'],
  [/^(?<name>.+) apart$/, 'labelLettersApart'],
  [/^set by a person$/, 'labelSetByPerson'],
  [/^against the adversary$/, 'labelAdversary'],
];

/** The presets that their traits describe badly. */
const ABOUT: Readonly<Record<string, PhraseKey>> = {
  kids: 'aboutKids',
  words: 'aboutWords',
  jotto: 'aboutJotto',
};

/** A trait that a plug-in gave stays as it is. */
export function describeLabel(label: string, wording: Wording): string {
  const traits = oneLine(label)
    .split(', ')
    .map((trait) => {
      const [pattern, key] = TRAITS.find(([known]) => known.test(trait)) ?? [];
      const { count = '', name = '' } = pattern?.exec(trait)?.groups ?? {};
      return key ? wording.say(key, { count: Number(count.replace(',', '')), name }) : trait;
    });
  return traits.join(', ');
}

/** A preset's rules in a line. */
export function describePresetRules(preset: string, wording: Wording): string {
  const about = ABOUT[preset];
  return about ? wording.say(about) : describeLabel(labelOfPreset(preset)!, wording);
}

/** As `describeLabel`, but a preset goes by its name. */
export function titleOfRules(label: string, wording: Wording): string {
  const preset = presetOfLabel(label);
  return preset
    ? `${nameOfValue(preset, wording)}: ${describePresetRules(preset, wording)}`
    : describeLabel(label, wording);
}

/** Where two labels would read alike, each keeps what tells it from the other. */
export function describeLabels(labels: readonly string[], wording: Wording): string[] {
  const titles = labels.map((label) => titleOfRules(label, wording));
  return titles.map((title, index) => {
    const isAmbiguous = titles.indexOf(title) !== titles.lastIndexOf(title);
    return isAmbiguous ? `${title} ${/\(\w+\)/.exec(labels[index]!)?.[0] ?? ''}` : title;
  });
}
