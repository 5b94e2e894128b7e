// People keep their codes, so no list here may change its order.
import { basename } from 'node:path';
import { type Config, type Settings, merge } from '../../config/config.js';
import { builtInPeg } from '../../config/exclusions.js';
import { loadPreset, restoreConfig } from '../../config/load.js';
import { isPath, stackOf, usesChecker } from '../../config/slots.js';
import { toSettings } from '../../config/write.js';
import { SetupError } from '../../core/errors.js';
import { range } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { ColourEntry } from '../../parts/peg/palette.js';
import {
  type Challenge,
  type ChallengeFormat,
  type Digit,
  type TakeDigit,
  readText,
  textDigits,
} from '../../session/rules/challenge-code.js';
import { codedRules, digitsOfRules, readRuleDigits } from '../../session/rules/rule.js';
import type { Wording } from '../../wording/wording.js';
import { MASTERMIND_RULES, resized } from './rules.js';
import { readSavedCode, writeSavedCode } from './saved-code.js';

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
const MAX_BASES = 16;
const PALETTE_RADIX = 27;

const BOARD_RULES = codedRules(MASTERMIND_RULES, 'before');

/** The ways to give the colours, shortest first. `usual` is the preset's own, or as many built-in ones. */
const PALETTES = ['usual', 'resized', 'spelled out'] as const;
const COLOUR_FIELDS = ['name', 'key', 'hex', 'symbol'] as const;
const PLAIN_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 #';

/** A preset, the rules that have a `code`, the secret, hard mode and the palette. */
export const MASTERMIND_CHALLENGE: ChallengeFormat = { id: 0, write, read };

/** Tries each preset as the base, and keeps the first code that reads back as the same board. */
function write(challenge: Challenge, wording: Wording): Result<Digit[]> {
  const { rules: config } = challenge;
  const { peg, feedback, errorChecker } = config.implementations;
  const plugIn = [peg, feedback, errorChecker].flatMap(stackOf).find(({ use }) => isPath(use));
  if (plugIn) return fail(wording.say('challengeHasPlugIn', { name: basename(plugIn.use) }));
  const code = basesFor(config)
    .flatMap((base) => PALETTES.map((palette) => digitsOf(challenge, base, palette)))
    .find((digits) => givesBoard(digits, config));
  return code ? ok(code) : fail(wording.say('challengeHasLists'));
}

function digitsOf(
  { rules: config, secret }: Challenge,
  base: number,
  palette: (typeof PALETTES)[number],
): Digit[] {
  const { colours } = toSettings(config);
  const spelling = (typeof colours === 'number' ? [] : colours).flatMap((colour) => {
    const entry: ColourEntry = typeof colour === 'string' ? { name: colour } : colour;
    return COLOUR_FIELDS.flatMap((field) => textDigits(entry[field] ?? '', PLAIN_LETTERS));
  });
  return [
    [base, MAX_BASES],
    ...digitsOfRules(BOARD_RULES, config),
    ...readSavedCode(secret, config).map((colour): Digit => [colour, PALETTE_RADIX]),
    [Number(usesChecker(config, 'hard')), 2],
    [PALETTES.indexOf(palette), 4],
    ...(palette === 'spelled out' ? spelling : []),
  ];
}

function read(take: TakeDigit): Challenge {
  const base = loadPreset(BASES[take(MAX_BASES)] ?? 'classic');
  const coded = readRuleDigits(BOARD_RULES, take);
  const pegs = range(coded.pegs!).map(() => take(PALETTE_RADIX));
  const checker = coded.implementations!.errorChecker as string;
  const errorChecker = take(2) === 0 ? checker : checker === 'strict' ? [checker, 'hard'] : 'hard';
  const colours = readPalette(take, base, coded.colours as number);
  const changes = { ...merge(coded, { implementations: { errorChecker } }), colours };
  const rules = restoreConfig(toSettings(base), base.source, changes);
  const secret = pegs.map((colour) => colour % rules.colours.length);
  return { rules, secret: writeSavedCode(secret, rules) };
}

function readPalette(take: TakeDigit, base: Config, count: number): Settings['colours'] {
  const palette = PALETTES[take(4)];
  if (palette === 'resized') return resized(base, count);
  if (palette === 'usual') return count === base.colours.length ? undefined : count;
  return range(count).map(() => {
    const [name, key, hex, symbol] = COLOUR_FIELDS.map(
      () => readText(take, PLAIN_LETTERS) || undefined,
    );
    return {
      name: name ?? '',
      ...(key && { key }),
      ...(hex && { hex }),
      ...(symbol && { symbol }),
    };
  });
}

/** Lists travel only as part of a preset. Of the presets with the same, the most alike come first. */
function basesFor(config: Config): number[] {
  const isSame = (preset: Config, key: keyof Config): boolean =>
    JSON.stringify(preset[key]) === JSON.stringify(config[key]);
  const likeness = (preset: Config): number =>
    2 * Number(isSame(preset, 'feedbackLabels')) +
    2 * Number(isSame(preset, 'messages')) +
    Number(preset.colours[0]!.name === config.colours[0]!.name);
  return BASES.map((preset, index) => ({ index, preset: loadPreset(preset) }))
    .filter(({ preset }) => isSame(preset, 'codes'))
    .sort((a, b) => likeness(b.preset) - likeness(a.preset))
    .map(({ index }) => index);
}

function givesBoard(digits: readonly Digit[], config: Config): boolean {
  const boardOf = (each: Config): string =>
    JSON.stringify([
      builtInPeg(each).faces.map((face) => COLOUR_FIELDS.map((field) => face[field])),
      each.exclude,
    ]);
  let at = 0;
  try {
    return boardOf(read(() => digits[at++]?.[0] ?? 0).rules) === boardOf(config);
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
}
