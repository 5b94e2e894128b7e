// People keep their codes, so no list here may change its order.
import { basename } from 'node:path';
import { type Config, merge } from '../../config/config.js';
import { loadConfig, restoreConfig } from '../../config/load.js';
import { isPlugIn, stackOf } from '../../config/slots.js';
import { toSettings } from '../../config/write.js';
import { range } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import type {
  Challenge,
  ChallengeFormat,
  Digit,
  TakeDigit,
} from '../../session/rules/challenge-code.js';
import { digitOf, nameOfRule, readDigit, settingOf } from '../../session/rules/rule.js';
import type { Wording } from '../../wording/wording.js';
import { MASTERMIND_RULES } from './rules.js';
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

const CODED_RULES = [
  'pegs',
  'colours',
  'guesses',
  'repeats',
  'blanks',
  'leadingZero',
  'peg',
  'feedback',
  'errorChecker',
].map((name) => MASTERMIND_RULES.find((rule) => nameOfRule(rule) === name)!);

/** A preset, the rules that have a `code`, and the secret. */
export const MASTERMIND_CHALLENGE: ChallengeFormat = { id: 0, write, read };

function write({ rules: config, secret }: Challenge, wording: Wording): Result<Digit[]> {
  const { peg, feedback, errorChecker } = config.implementations;
  const plugIn = [peg, feedback, errorChecker].flatMap(stackOf).find(({ use }) => isPlugIn(use));
  if (plugIn) return fail(wording.say('challengeHasPlugIn', { name: basename(plugIn.use) }));
  const base = nearestPreset(config);
  if (base === undefined) return fail(wording.say('challengeHasLists'));
  return ok([
    [base, MAX_BASES],
    ...CODED_RULES.map((rule) => digitOf(rule, config)),
    ...readSavedCode(secret, config).map((colour): Digit => [colour, PALETTE_RADIX]),
  ]);
}

function read(take: TakeDigit): Challenge {
  const base = loadConfig({ preset: BASES[take(MAX_BASES)] });
  const changes = CODED_RULES.map((rule) => {
    const value = readDigit(rule, take);
    // A palette of the preset's own size is the preset's own.
    const isOwnPalette = rule.path[0] === 'colours' && value === base.colours.length;
    return isOwnPalette ? {} : settingOf(rule, value);
  });
  const rules = restoreConfig(toSettings(base), base.source, changes.reduce(merge, {}));
  const secret = range(rules.pegs).map(() => take(PALETTE_RADIX) % rules.colours.length);
  return { rules, secret: writeSavedCode(secret, rules) };
}

/** Lists and exclusions travel only as part of a preset. Of those with the same, the one that looks most alike. */
function nearestPreset(config: Config): number | undefined {
  const likeness = (one: Config): number =>
    LOOKS.filter((key) => JSON.stringify(one[key]) === JSON.stringify(config[key])).length;
  const [best] = BASES.map((preset, index) => ({ index, preset: loadConfig({ preset }) }))
    .filter(({ preset }) => listsOf(preset) === listsOf(config))
    .sort((a, b) => likeness(b.preset) - likeness(a.preset));
  return best?.index;
}

/** An excluded code has to be the same both by its pegs' keys and by their places in the palette. */
function listsOf(config: Config): string {
  return JSON.stringify([config.codes, config.exclude, toSettings(config).exclude]);
}

const LOOKS: readonly (keyof Config)[] = ['feedbackLabels', 'messages', 'colours'];
