// The checks that involve more than one setting, which a JSON Schema cannot make.
import { SetupError } from '../core/errors.js';
import { omit } from '../core/lists.js';
import { counted, quoted } from '../core/text.js';
import { type Code, countCodes, repeatedColour } from '../parts/code.js';
import { HARD_NEEDS_POSITIONS } from '../parts/error-checker/hard-mode.js';
import type { Mark } from '../parts/feedback/scoring.js';
import type { Line } from '../parts/line/line.js';
import { folded } from '../parts/peg/palette.js';
import { type Peg, startsWithZero } from '../parts/peg/peg.js';
import { checkPhrases } from './check-phrases.js';
import { resolveLists } from './code-lists.js';
import { type Config, DEFAULTS, type FullSettings } from './config.js';
import {
  BOARD_KEYS,
  type ExclusionSource,
  builtInPeg,
  hasOwnSpelling,
  resolveExclusions,
  withExclusionsRead,
} from './exclusions.js';
import { resolveColours } from './resolve-colours.js';
import { resolveSlots } from './resolve-slots.js';
import { isPath, usesChecker } from './slots.js';
import type { Problem } from './yaml/problem.js';

export function resolveConfig(
  settings: FullSettings,
  source: string,
  exclusions: ExclusionSource,
): { config: Config; problems: Problem[] } {
  const problems: Problem[] = [];
  const { exact, partial, none } = settings.feedbackLabels;
  const written = {
    pegs: settings.pegs,
    blanks: settings.blanks,
    colours: resolveColours(settings, problems),
    implementations: resolveSlots(settings.implementations, problems),
  };
  // A plug-in that reads rows is not loaded yet. The container reads the lists again with it.
  const listProblems = hasOwnSpelling(written) ? [] : problems;
  const board = {
    ...written,
    ...resolveLists({ ...written, codes: settings.codes }, listProblems),
  };
  const config: Config = {
    source,
    ...omit(settings, 'version', 'extends', 'preset'),
    ...board,
    ...resolveExclusions(settings.exclude, board, exclusions, problems),
    feedbackLabels: { exact: String(exact), partial: String(partial), none: String(none) },
  };
  problems.push(
    ...checkBoard(config, builtInPeg(config)),
    ...checkLabels(config),
    ...checkLabelsAreUsed(config),
    ...checkHardMode(config),
    ...checkRounds(config),
    ...checkPhrases(settings.messages, ['messages']),
  );
  return { config, problems };
}

/** Whether the config has codes that only its Peg or Line plug-in can read. */
export function hasCodesToRead(config: Config): boolean {
  const { unreadExclusions, codes } = config;
  return hasOwnSpelling(config) && (unreadExclusions ?? codes.secrets) !== undefined;
}

/** For plug-ins, which load after the config: reads its codes and checks its board with their parts. */
export function resolveWithParts(given: Config, peg: Peg, line: Line): Config {
  const problems: Problem[] = [];
  const lists = hasOwnSpelling(given) ? resolveLists(given, problems, line) : {};
  const config = withExclusionsRead({ ...given, ...lists }, line);
  const [problem] = [...problems, ...checkBoard(config, peg)];
  if (problem) throw new SetupError(`${config.source}: ${problem.message}`);
  return config;
}

function checkBoard(config: Config, peg: Peg): Problem[] {
  const { pegs, colours, repeats, leadingZero, exclude, blanks } = config;
  if (peg.faces.length < colours.length) {
    const message = `There are only ${counted(peg.faces.length, peg.noun)}, and colours asks for ${colours.length}. Use fewer, or another peg.`;
    return [{ path: ['colours'], message, related: [['implementations', 'peg']] }];
  }
  // Whether a list leaves a secret shows when one is dealt.
  if (config.codes.secrets !== undefined) return [];
  const inSecret = colours.length - Number(blanks === 'guesses-only');
  if (repeats !== true && pegs > inSecret) {
    const message = `With repeats: ${repeats}, ${pegs} pegs need at least ${pegs} colours, and there are ${inSecret}. Add colours, use fewer pegs, or allow repeats.`;
    return [{ path: ['repeats'], message, related: [['pegs'], ['colours']] }];
  }
  const isBarred = (code: Code): boolean =>
    (!leadingZero && startsWithZero(code, peg)) ||
    code.includes(inSecret) ||
    (repeats !== true && repeatedColour(code) !== undefined);
  const firstPegs = inSecret - Number(isBarred([0]));
  const secrets = (countCodes(pegs, inSecret, repeats !== true) / inSecret) * firstPegs;
  if (exclude.filter((code) => !isBarred(code)).length < secrets) return [];
  const message = 'exclude lists every possible secret, so none is left to play. Remove some.';
  return [{ path: ['exclude'], message, related: [...BOARD_KEYS, ['repeats'], ['leadingZero']] }];
}

/** With a plug-in as the feedback, the checker itself has to ask. */
function checkHardMode(config: Config): Problem[] {
  const { use } = config.implementations.feedback;
  if (!usesChecker(config, 'hard') || use === 'positional' || isPath(use)) return [];
  const related = [['implementations', 'feedback']];
  return [{ path: ['implementations', 'errorChecker'], message: HARD_NEEDS_POSITIONS, related }];
}

function checkRounds({ rounds, players }: Config): Problem[] {
  if (!players.alternate || rounds % 2 === 0) return [];
  const message = `A match needs an even number of rounds, so that both sides have as many turns. Change rounds from ${rounds} to ${rounds + 1}.`;
  return [{ path: ['rounds'], message, related: [['players', 'alternate']] }];
}

function checkLabelsAreUsed({ feedbackLabels, implementations }: Config): Problem[] {
  const { use } = implementations.feedback;
  if (!['counts', 'exact-only', 'total-only'].includes(use)) return [];
  const message = `feedback: ${use} gives numbers, so your labels have no effect on its replies. Use marks or tally, or reword it under messages.`;
  return Object.entries(DEFAULTS.feedbackLabels)
    .filter(([mark, label]) => feedbackLabels[mark as Mark] !== label)
    .slice(0, 1)
    .map(([mark]) => ({ path: ['feedbackLabels', mark], message, isWarning: true }));
}

function checkLabels({ feedbackLabels: labels }: Config): Problem[] {
  const pairs = [
    ['partial', 'exact'],
    ['none', 'exact'],
    ['none', 'partial'],
  ] as const;
  return pairs
    .filter(([one, other]) => folded(labels[one].trim()) === folded(labels[other].trim()))
    .map(([one, other]) => ({
      path: ['feedbackLabels', one],
      related: [['feedbackLabels', other]],
      message: `The labels ${other} and ${one} are both ${quoted(labels[one])}, so replies could not be told apart. Change one.`,
    }));
}
