// The lists of `codes`: from files or from the config itself, to codes and perhaps a palette.
import { basename } from 'node:path';
import { digest } from '../core/digest.js';
import { orThrow } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { type Result, ok } from '../core/result.js';
import { counted, graphemes, grouped, inAlphabeticalOrder, isAscii, quoted } from '../core/text.js';
import { type Code, keyOfCode } from '../parts/code.js';
import type { Line } from '../parts/line/line.js';
import { CodeParser } from '../parts/line/parse-code.js';
import { PEGS, faceOf } from '../parts/peg/built-ins.js';
import { BLANK, type Colour, joinLabels, wordOf } from '../parts/rules.js';
import { withWholeAlphabets } from '../word-files/alphabets.js';
import {
  type Accepts,
  type Entry,
  type WordFile,
  asWordFile,
  shortClue,
} from '../word-files/entry.js';
import { readWordFile } from '../word-files/read.js';
import { looksTurkish, tidy } from '../word-files/tidy.js';
import { ENGLISH } from './catalogues.js';
import type { Config, Settings } from './config.js';
import { BOARD_KEYS, builtInPeg } from './exclusions.js';
import { SHIPPED_LISTS } from './keys.js';
import { builtInOf } from './slots.js';
import type { Problem } from './yaml/problem.js';

const MAX_LETTERS = 48;
const LISTS = ['secrets', 'guesses'] as const;
type ListName = (typeof LISTS)[number];

type Board = Pick<Config, 'pegs' | 'colours' | 'blanks' | 'implementations' | 'codes'>;
type Lists = Pick<Config, 'colours' | 'listed'>;

/** With `line`, an entry is read by that, or failing that by the built-in one. */
export function resolveLists(board: Board, problems: Problem[], line?: Line): Lists {
  const { codes, pegs } = board;
  const refuse = (name: ListName, message: string): Lists => {
    problems.push({ path: ['codes', name], message, related: [...BOARD_KEYS] });
    return { colours: board.colours };
  };
  if (codes.secrets === undefined) {
    if (codes.guesses === undefined || codes.guesses === 'any') return { colours: board.colours };
    return refuse('guesses', 'codes.guesses adds to codes.secrets, which is missing.');
  }

  const givesPalette = Boolean(PEGS[builtInOf(board, 'peg')]!.takesLetters);
  const parser = new CodeParser(builtInPeg(board), ENGLISH);
  const parse = (text: string): Result<Code> => {
    const inForce = line?.parse(text);
    return inForce?.ok ? inForce : parser.parse(text, pegs);
  };
  const isRow = (text: string): boolean => {
    const code = parse(text);
    return code.ok && (code.value.length === pegs || !/[,\t]/.test(text));
  };
  const files: WordFile[] = [];
  for (const name of LISTS) {
    const read = entriesOf(codes[name], givesPalette ? isWord : isRow);
    if (!read.ok) return refuse(name, read.error);
    files.push(read.value);
  }
  const entries = files.map((file) => file.entries);

  const { colours, lists } = givesPalette
    ? spell(entries, board)
    : { colours: board.colours, lists: [] as Code[][] };
  if (colours.length - Number(Boolean(board.blanks)) > MAX_LETTERS)
    return refuse(
      'secrets',
      `The lists use ${colours.length} different letters, and the limit is ${MAX_LETTERS}.`,
    );
  for (const [index, name] of givesPalette ? [] : LISTS.entries()) {
    const parsed = entries[index]!.map(({ text }) => parse(text));
    const at = parsed.findIndex(({ ok }) => !ok);
    const [bad, entry] = [parsed[at], entries[index]![at]!];
    if (bad?.ok === false)
      return refuse(
        name,
        `${placeOf(codes[name], entry)}Cannot read ${quoted(entry.text)}. ${bad.error}`,
      );
    lists.push(parsed.map((code) => orThrow(code)).filter((code) => code.length === pegs));
  }

  const [all = [], guesses] = lists;
  const secrets = [...new Map(all.map((code) => [keyOfCode(code), code])).values()];
  if (secrets.length === 0)
    return refuse(
      'secrets',
      `codes.secrets has no entry of ${counted(pegs, givesPalette ? 'letter' : 'peg')}, so no secret can be dealt. Change pegs, or the list.`,
    );
  const readings = LISTS.flatMap((name, index) => {
    const [file, { format, doubts = [] }] = [codes[name], files[index]!];
    const counts = `${counted(entries[index]!.length, 'entry', 'entries')}, ${grouped(lists[index]!.length)} of the right length`;
    const guessed = doubts.map(([key, values]) =>
      ENGLISH.say(key, { file: String(file), ...values }),
    );
    return format ? [`${String(file)}: read as ${format}; ${counts}.`, ...guessed] : [];
  });
  const isTurkish = givesPalette && looksTurkish(entries[0]!.map(({ text }) => text));
  const spelled = (text: string): string =>
    givesPalette ? tidy(text, isTurkish) : wordOf(orThrow(parse(text)), board);
  const clues = new Map(
    entries[0]!.flatMap(({ text, clue }) => (clue ? [[spelled(text), shortClue(clue)]] : [])),
  );
  return {
    colours,
    listed: {
      readings,
      clues,
      secrets,
      // A list with no word of this length would leave only the secrets to play.
      guesses: codes.guesses && guesses!.length === 0 ? undefined : guesses,
      label: labelOf(codes),
      givesPalette,
    },
  };
}

/** Whether a list comes from a file, which may have changed since a round was saved. */
export function namesFile({ codes }: Settings): boolean {
  return (
    typeof codes?.secrets === 'string' ||
    (typeof codes?.guesses === 'string' && codes.guesses !== 'any')
  );
}

type ListSetting = Config['codes'][ListName];

/** A list that is no file has no format. */
function entriesOf(setting: ListSetting, accepts: Accepts): Result<WordFile> {
  if (setting === undefined || setting === 'any') return ok({ format: '', entries: [] });
  if (typeof setting !== 'string') return ok(asWordFile(setting));
  return readWordFile(
    SHIPPED_LISTS.includes(setting) ? packageFile(`config/words/${setting}.txt`) : setting,
    accepts,
  );
}

function placeOf(setting: ListSetting, { line }: Entry): string {
  return typeof setting === 'string' ? `${setting}, line ${line}: ` : '';
}

function isWord(text: string): boolean {
  return isAscii(text)
    ? /^[a-z]+$/i.test(text)
    : text.length < 600 && new RegExp('^[\\p{L}\\p{M}]+$', 'u').test(text);
}

/** Entries that are not words of the right length, such as "don't", are left out. */
function spell(
  entries: readonly (readonly Entry[])[],
  { pegs, blanks }: Board,
): { colours: Colour[]; lists: Code[][] } {
  const isTurkish = looksTurkish(entries[0]!.map(({ text }) => text));
  const words = entries.map((list) => {
    const texts = list
      .map(({ text }) => text)
      .filter((text) => text.length >= pegs && isWord(text));
    return tidy(texts.join('\n'), isTurkish)
      .split('\n')
      .map(graphemes)
      .filter((word) => word.length === pegs);
  });
  const found = new Set<string>();
  for (const list of words) for (const word of list) for (const letter of word) found.add(letter);
  const whole = withWholeAlphabets([...found]);
  const letters = inAlphabeticalOrder(whole.length <= MAX_LETTERS ? whole : [...found]);
  const indices = new Map(letters.map((letter, index) => [letter, index]));
  return {
    colours: [...letters.map(faceOf), ...(blanks ? [BLANK] : [])],
    lists: words.map((list) => list.map((word) => word.map((letter) => indices.get(letter)!))),
  };
}

/** What a label calls a list: by its file, or if the config holds the list itself, by a digest. */
export function nameOfList(setting: NonNullable<ListSetting>): string {
  return typeof setting === 'string' ? basename(setting) : `#${digest(setting.map(String))}`;
}

function labelOf({ secrets, guesses }: Config['codes']): string {
  return joinLabels(
    `secrets from ${nameOfList(secrets!)}`,
    guesses && (guesses === 'any' ? 'any guess' : `guesses from ${nameOfList(guesses)}`),
  );
}
