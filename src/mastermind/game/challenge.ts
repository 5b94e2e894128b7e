// What a challenge's code carries. It holds only numbers and the secret, so it cannot name a file.
// Codes are kept by people: a list here may grow at its end up to its radix, and never change.
import { basename } from 'node:path';
import type { Config } from '../../config/config.js';
import { inLanguage, lettersApart } from '../../config/hangman.js';
import { loadConfig, restoreConfig } from '../../config/load.js';
import { isPlugIn, stackOf } from '../../config/slots.js';
import { toSettings } from '../../config/write.js';
import { range } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import { withoutBlank } from '../../parts/rules.js';
import {
  type Digit,
  type TakeDigit,
  readCode,
  writeCode,
} from '../../session/rules/challenge-code.js';
import type { GameName } from '../../session/view.js';
import type { Wording } from '../../wording/wording.js';
import { readSavedCode, writeSavedCode } from './saved-code.js';

const GAME_NAMES: readonly GameName[] = ['mastermind', 'hangman'];
const BASES = [
  'classic',
  'beginner',
  'unique',
  'super',
  'bulls-and-cows',
  'mini',
  'kids',
  'bagels',
  'words',
  'jotto',
];
const PEG_NAMES = ['colour', 'digit', 'symbol', 'letter'];
const FEEDBACK_NAMES = ['marks', 'counts', 'tally', 'positional', 'exact-only', 'total-only'];
const CHECKER_NAMES = ['standard', 'strict'];
const THREE_WAYS = [true, false, 'guesses-only'] as const;
const PLAIN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ '-";
const PALETTE_RADIX = 27;

export interface Challenge {
  readonly game: GameName;
  readonly rules: Config;
  /** As a save holds it. */
  readonly secret: string;
}

export function writeChallenge(
  { game, rules, secret }: Challenge,
  wording: Wording,
): Result<string> {
  const digits =
    game === 'hangman'
      ? ok(hangmanDigits(rules, secret))
      : mastermindDigits(rules, secret, wording);
  return digits.ok ? ok(writeCode([[GAME_NAMES.indexOf(game), 4], ...digits.value])) : digits;
}

export function readChallenge(code: string, wording: Wording): Result<Challenge> {
  const take = readCode(code, wording);
  if (!take.ok) return take;
  const game = GAME_NAMES[take.value(4)];
  if (!game) return fail(wording.say('challengeNewer'));
  return ok({
    game,
    ...(game === 'hangman' ? readHangman(take.value) : readMastermind(take.value)),
  });
}

function mastermindDigits(config: Config, secret: string, wording: Wording): Result<Digit[]> {
  const { peg, feedback, errorChecker } = config.implementations;
  const plugIn = [peg, feedback, errorChecker].flatMap(stackOf).find(({ use }) => isPlugIn(use));
  if (plugIn) return fail(wording.say('challengeHasPlugIn', { name: basename(plugIn.use) }));
  const colours = config.listed?.givesPalette ? 2 : withoutBlank(config).length;
  const digitsOn = (base: number): Digit[] => [
    [base, 16],
    [config.pegs - 1, 20],
    [colours - 1, 26],
    [config.guesses - 1, 1000],
    [THREE_WAYS.indexOf(config.repeats), 3],
    [THREE_WAYS.indexOf(config.blanks), 3],
    [Number(config.leadingZero), 2],
    [PEG_NAMES.indexOf(peg.use), 4],
    [FEEDBACK_NAMES.indexOf(feedback.use), 8],
    [CHECKER_NAMES.indexOf(errorChecker.use), 2],
    ...readSavedCode(secret, config).map((colour): Digit => [colour, PALETTE_RADIX]),
  ];
  // Lists and exclusions travel only as part of a preset. Of those that have them, the one that looks most alike serves.
  const alike = (one: Config): number =>
    LOOKS.filter((key) => JSON.stringify(one[key]) === JSON.stringify(config[key])).length;
  const [best] = BASES.map((preset, index) => ({ index, preset: loadConfig({ preset }) }))
    .filter(({ preset }) => listsOf(preset) === listsOf(config))
    .sort((a, b) => alike(b.preset) - alike(a.preset));
  return best ? ok(digitsOn(best.index)) : fail(wording.say('challengeHasLists'));
}

/** An excluded code has to be the same both by its pegs' keys and by their places in the palette. */
function listsOf(config: Config): string {
  return JSON.stringify([config.codes, config.exclude, toSettings(config).exclude]);
}

const LOOKS: readonly (keyof Config)[] = ['feedbackLabels', 'messages', 'colours'];

function readMastermind(take: TakeDigit): Omit<Challenge, 'game'> {
  const base = loadConfig({ preset: BASES[take(16)] });
  const [pegs, colours, guesses] = [take(20) + 1, take(26) + 1, take(1000) + 1];
  const rules = restoreConfig(toSettings(base), base.source, {
    pegs,
    guesses,
    colours: colours === base.colours.length ? undefined : colours,
    repeats: THREE_WAYS[take(3)],
    blanks: THREE_WAYS[take(3)],
    leadingZero: take(2) === 1,
    implementations: {
      peg: PEG_NAMES[take(4)],
      feedback: FEEDBACK_NAMES[take(8)],
      errorChecker: CHECKER_NAMES[take(2)],
    },
  });
  return {
    rules,
    secret: writeSavedCode(
      range(pegs).map(() => take(PALETTE_RADIX) % rules.colours.length),
      rules,
    ),
  };
}

/** The word travels without its list. */
function hangmanDigits(config: Config, secret: string): Digit[] {
  const apart = lettersApart(inLanguage(config.hangman, config.language));
  return [
    [config.hangman.misses - 1, 12],
    [Number(apart === 'all'), 2],
    ...textDigits(apart === 'all' ? '' : apart.join('')),
    ...textDigits(secret),
  ];
}

function readHangman(take: TakeDigit): Omit<Challenge, 'game'> {
  const [misses, isAllApart, apart] = [take(12) + 1, take(2) === 1, [...readText(take)]];
  const hangman = { misses, foldAccents: apart.length > 0 ? apart : !isAllApart };
  return { rules: loadConfig({ overrides: { hangman } }), secret: readText(take) };
}

/** After the plain letters come one value for any other character, and one for the end. */
function textDigits(text: string): Digit[] {
  const digits = text.split('').flatMap((unit): Digit[] =>
    PLAIN_LETTERS.includes(unit)
      ? [[PLAIN_LETTERS.indexOf(unit) + 2, 31]]
      : [
          [1, 31],
          [unit.charCodeAt(0), 0x10000],
        ],
  );
  return [...digits, [0, 31]];
}

function readText(take: TakeDigit): string {
  let text = '';
  for (let value = take(31); value > 0; value = take(31))
    text += value === 1 ? String.fromCharCode(take(0x10000)) : PLAIN_LETTERS[value - 2]!;
  return text;
}
