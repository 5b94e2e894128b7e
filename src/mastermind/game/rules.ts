import type { Config, Settings } from '../../config/config.js';
import { builtInPeg } from '../../config/exclusions.js';
import { SHIPPED_LISTS, limitsOf } from '../../config/keys.js';
import { STRATEGY_NAMES } from '../../config/players.js';
import { type Slot, usesChecker } from '../../config/slots.js';
import { digest } from '../../core/digest.js';
import { counted } from '../../core/text.js';
import { labelOfPart } from '../../parts/identity.js';
import { firstColours, folded } from '../../parts/peg/palette.js';
import { startsWithZero } from '../../parts/peg/peg.js';
import { CUSTOM, withoutBlank } from '../../parts/rules.js';
import {
  FIRST_ADDED_PLACE,
  type RuleCode,
  type RuleSpec,
  countUpTo,
} from '../../session/rules/rule.js';
import { sharedRules } from '../../session/rules/shared-rules.js';
import type { Parts } from '../parts.js';

const THREE_WAYS = { values: [true, false, 'guesses-only'], radix: 3 };

type MastermindRule = RuleSpec<Parts>;

function slotRule(slot: Slot, code?: RuleCode): MastermindRule {
  const convert = { toValue: ({ implementations }: Config) => implementations[slot].use };
  return { path: ['implementations', slot], convert, code };
}

/** What the label counts, if not colours. */
function unitOf({ peg, config }: Parts): string | undefined {
  return peg.countedAs ?? builtInPeg(config).countedAs;
}

/** In the order of the label and of the settings form. */
export const MASTERMIND_RULES: readonly MastermindRule[] = [
  {
    path: ['pegs'],
    field: {
      label: 'fieldPegs',
      disabled: ({ listed, codes }) =>
        listed && SHIPPED_LISTS.includes(String(codes.secrets)) ? 'listsGiveLength' : undefined,
    },
    trait: ({ config }) => counted(config.pegs, 'peg'),
    traitPhrases: { '{count} peg(s)': 'pegCount' },
    code: countUpTo(20, 0),
  },
  {
    path: ['colours'],
    convert: {
      toValue: (config) => Math.min(withoutBlank(config).length, limitsOf(['colours']).maximum!),
      toSetting: (count, base) => resized(base, Number(count)),
    },
    field: {
      label: 'fieldColours',
      disabled: ({ listed }) => (listed?.givesPalette ? 'listsGivePalette' : undefined),
    },
    trait: (parts) =>
      !parts.config.listed?.givesPalette &&
      counted(withoutBlank(parts.config).length, unitOf(parts) ?? 'colour'),
    traitPhrases: {
      '{count} colours': 'colourCount',
      '{count} digits': 'digitCount',
      '{count} letters': 'letterCount',
    },
    code: countUpTo(26, 1),
  },
  {
    path: ['guesses'],
    field: { label: 'fieldGuesses' },
    trait: ({ config }) => counted(config.guesses, 'guess', 'guesses'),
    traitPhrases: { '{count} guess(es)': 'guessCount' },
    code: countUpTo(1000, 2),
  },
  {
    path: ['repeats'],
    field: {
      label: 'fieldRepeats',
      valueNames: {
        true: 'repeatsAllowed',
        false: 'repeatsBarred',
        'guesses-only': 'repeatsInGuesses',
      },
    },
    trait: ({ config: { repeats } }) =>
      repeats !== true && (repeats ? 'no repeats in the secret' : 'no repeats'),
    traitPhrases: {
      'no repeats': 'labelNoRepeats',
      'no repeats in the secret': 'labelNoRepeatsInSecret',
    },
    code: { ...THREE_WAYS, place: 3 },
  },
  {
    path: ['leadingZero'],
    trait: (parts) =>
      !parts.config.leadingZero &&
      unitOf(parts) &&
      startsWithZero([0], parts.peg) &&
      'no leading zero',
    traitPhrases: { 'no leading zero': 'labelNoLeadingZero' },
    code: { values: [false, true], radix: 2, place: 5 },
  },
  {
    path: ['exclude'],
    trait: ({ config: { exclude } }) =>
      exclude.length > 0 && `${exclude.length} excluded (${digest(exclude.map(String).sort())})`,
    traitPhrases: { '{count} excluded {name}': 'labelExcluded' },
  },
  {
    path: ['blanks'],
    trait: ({ config: { blanks } }) => blanks && (blanks === true ? 'blanks' : 'blanks in guesses'),
    traitPhrases: { blanks: 'labelBlanks', 'blanks in guesses': 'labelBlanksInGuesses' },
    code: { ...THREE_WAYS, place: 4 },
  },
  {
    path: ['codes'],
    trait: ({ config }) => config.listed?.label,
    traitPhrases: {
      'secrets from {name}': 'labelSecretsFrom',
      'guesses from {name}': 'labelGuessesFrom',
      'any guess': 'labelAnyGuess',
    },
  },
  { path: ['feedbackLabels'] },
  slotRule('peg', { values: ['colour', 'digit', 'symbol', 'letter'], radix: 4, place: 6 }),
  slotRule('line'),
  {
    ...slotRule('feedback', {
      values: ['marks', 'counts', 'tally', 'positional', 'exact-only', 'total-only'],
      radix: 8,
      place: 7,
    }),
    trait: ({ feedback }) => labelOfPart('feedback', feedback),
    traitPhrases: {
      positional: 'labelPositional',
      'exact only': 'labelExactOnly',
      'total only': 'labelTotalOnly',
      [CUSTOM]: 'labelCustom',
      'other scoring {name}': 'labelOtherScoring',
    },
  },
  {
    ...slotRule('errorChecker', { values: ['standard', 'strict'], radix: 2, place: 8 }),
    // A challenge code gives hard mode a digit of its own.
    convert: { toValue: (config) => (usesChecker(config, 'strict') ? 'strict' : 'standard') },
    trait: ({ checker }) => labelOfPart('errorChecker', checker),
    traitPhrases: {
      strict: 'labelStrict',
      'hard mode': 'labelHardMode',
      'other rules {name}': 'labelOtherRules',
    },
  },
  ...sharedRules('fieldCodemaker', 'fieldCodebreaker'),
  {
    path: ['undo'],
    field: { label: 'fieldUndo' },
    code: { values: [true, false], radix: 2, place: FIRST_ADDED_PLACE + 1 },
    staysWithPreset: true,
  },
  {
    path: ['players', 'strategy'],
    field: { label: 'fieldStrategy', valueNames: STRATEGY_NAMES },
    staysWithPreset: true,
  },
];

/** Keeps the player's own colours, and adds from the built-in palette. */
export function resized(config: Config, count: number): Settings['colours'] {
  const colours = withoutBlank(config);
  const spare = firstColours(Infinity).filter(
    ({ name }) => !colours.some((own) => folded(own.name) === folded(name)),
  );
  return count < 2 || count > colours.length + spare.length
    ? count
    : [...colours, ...spare].slice(0, count);
}
