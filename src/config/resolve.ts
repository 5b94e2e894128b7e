// The checks that involve more than one setting, which a JSON Schema cannot make.
import { counted, listed, quoted, suggestion } from '../core/text.js';
import { type Code, countCodes } from '../mastermind/code.js';
import { StandardErrorChecker, startsWithZero } from '../mastermind/error-checker.js';
import { type Messages, PLACEHOLDERS, placeholdersIn } from '../mastermind/messages.js';
import { folded } from '../mastermind/palette.js';
import { parseCode } from '../mastermind/parse-code.js';
import { ColourPeg, DigitPeg, MAX_DIGITS, type Peg, SymbolPeg } from '../mastermind/peg.js';
import type { Config } from './config.js';
import type { FullSettings } from './defaults.js';
import type { Path, Problem } from './problem.js';
import { resolveColours } from './resolve-colours.js';
import { resolveSlots } from './resolve-slots.js';

const BOARD: readonly Path[] = [['pegs'], ['colours'], ['implementations', 'peg']];

/** A config is read before any plug-in loads, so its codes are spelled with the built-in pegs. */
export function builtInPeg(config: Pick<Config, 'colours' | 'implementations'>): Peg {
  const { use } = config.implementations.peg;
  return new (use === 'digit' ? DigitPeg : use === 'symbol' ? SymbolPeg : ColourPeg)(config);
}

/** With `inheritsExclusions`, an excluded code that does not fit the board is dropped. */
export function resolveConfig(
  settings: FullSettings,
  source: string,
  inheritsExclusions: boolean,
): { config: Config; problems: Problem[] } {
  const problems: Problem[] = [];
  const { pegs, guesses, repeats, leadingZero, showSecret, save, players, messages, hangman } =
    settings;
  const { exact, partial, none } = settings.feedbackLabels;
  const board = {
    colours: resolveColours(settings.colours, problems),
    implementations: resolveSlots(settings.implementations, problems),
  };
  const peg = builtInPeg(board);
  const config: Config = {
    source,
    pegs,
    guesses,
    repeats,
    leadingZero,
    showSecret,
    save,
    players,
    messages,
    hangman,
    ...board,
    feedbackLabels: { exact: String(exact), partial: String(partial), none: String(none) },
    exclude: resolveExclusions(settings, peg, inheritsExclusions ? [] : problems),
  };
  problems.push(...checkBoard(config, peg), ...checkLabels(config), ...checkMessages(messages));
  return { config, problems };
}

function resolveExclusions({ exclude, pegs }: FullSettings, peg: Peg, problems: Problem[]): Code[] {
  const codes = new Map<string, Code>();
  exclude.map(String).forEach((text, index) => {
    const code = parseCode(text, peg, pegs);
    if (code.ok && code.value.length === pegs)
      return void codes.set(String(code.value), code.value);
    const cause = code.ok
      ? `It has ${counted(code.value.length, 'peg')}, and a row has ${pegs}.`
      : code.error;
    const message = `Cannot exclude ${quoted(text)}. ${cause}`;
    problems.push({ path: ['exclude', index], message, related: BOARD });
  });
  return [...codes.values()];
}

function checkBoard(config: Config, peg: Peg): Problem[] {
  const { pegs, colours, repeats, leadingZero, exclude, implementations } = config;
  if (implementations.peg.use === 'digit' && colours.length > MAX_DIGITS) {
    const message = `There are only ${MAX_DIGITS} digits, and colours asks for ${colours.length}. Use fewer, or another peg.`;
    return [{ path: ['colours'], message, related: [['implementations', 'peg']] }];
  }
  if (repeats !== true && pegs > colours.length) {
    const message = `With repeats: ${repeats}, ${pegs} pegs need at least ${pegs} colours, and there are ${colours.length}. Add colours, use fewer pegs, or allow repeats.`;
    return [{ path: ['repeats'], message, related: [['pegs'], ['colours']] }];
  }
  const firstPegs = colours.length - Number(!leadingZero && startsWithZero([0], peg));
  const secrets = (countCodes(pegs, colours.length, repeats !== true) / colours.length) * firstPegs;
  const checker = new StandardErrorChecker({ ...config, exclude: [] }, peg);
  if (exclude.filter((code) => !checker.checkSecret(code)).length < secrets) return [];
  const message = 'exclude lists every possible secret, so none is left to play. Remove some.';
  return [{ path: ['exclude'], message, related: [...BOARD, ['repeats'], ['leadingZero']] }];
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

function checkMessages(messages: Messages): Problem[] {
  return (Object.keys(PLACEHOLDERS) as (keyof Messages)[]).flatMap((key) => {
    const known = PLACEHOLDERS[key];
    const strays = placeholdersIn(messages[key]).filter((name) => !known.includes(name));
    if (strays.length === 0) return [];
    const fix = known.length > 0 ? suggestion(strays[0]!, known) : 'it takes none.';
    const names = listed(
      strays.slice(0, 3).map((name) => `{${name}}`),
      'or',
    );
    return [
      { path: ['messages', key], message: `messages.${key} has no placeholder ${names}: ${fix}` },
    ];
  });
}
