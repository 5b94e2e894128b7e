import { range } from '../core/lists.js';
import { type Result, fail, ok } from '../core/result.js';
import { listed } from '../core/text.js';
import {
  type Accepts,
  type Cells,
  MAX_COLUMNS,
  areAbbreviations,
  fractionOf,
  isNumber,
  oftenRepeat,
  sampleOfLines,
  wordsIn,
} from './entry.js';
import { type Verdict, isProse, judgeHeader, placeOfNamedWord } from './header.js';
import { ROLES, type Role, mentions, placeOfWord, roleOf } from './headings.js';

/** Where a table keeps what, from 0. It is sure if neither its header nor its word is a guess. */
export interface Columns extends Verdict, Extras {
  readonly text: number;
}

interface Extras {
  readonly clue?: number;
  readonly category?: number;
  /** The other columns with text in them. */
  readonly unused: readonly number[];
  /** Whether one of those may as well be the clue. */
  readonly isClueGuessed: boolean;
}

interface Column {
  readonly index: number;
  /** Whether most of its cells could be played; are repeats. */
  readonly isPlayable: boolean;
  readonly repeats: boolean;
  /** Single words, perhaps among short phrases; short phrases alone; or longer ones. */
  readonly holds: 'words' | 'phrases' | 'prose';
}

/** A link, a picture's name or an id is no clue. */
const REFERENCE = /^https?:|\.(png|jpe?g|gif|svg|webp|mp3|wav)$|^[a-z]?[-_]?\d+$|^[\da-f-]{24,}$/i;

/** By the header if it names them, else by what they hold. `undefined` if every cell is a word. */
export function findColumns(
  rows: readonly Cells[],
  separator: string,
  accepts: Accepts,
): Result<Columns | undefined> {
  const [first = [], ...rest] = rows;
  const later = sampleOfLines(rest);
  const { hasHeader, isSure } = judgeHeader(first, later);
  const [names, sample] = hasHeader ? [first, later] : [[], [first, ...later]];
  if (!hasHeader && isRunOfWords(sample, separator, accepts)) return ok(undefined);
  const word = findWord(names, sample, separator, accepts);
  if (!word.ok) return word;
  const [text, ...rivals] = word.value;
  return ok({
    hasHeader,
    isSure: isSure && (rivals.length === 0 || rest.length === 0),
    text: text!,
    ...findExtras(names, sample, text!, accepts),
  });
}

/** Three or more columns of words in lower case, under capitals that name no role: "Easy,Medium,Hard". */
export function hasCategoryColumns(
  [names = [], ...rest]: readonly Cells[],
  accepts: Accepts,
): boolean {
  const isName = (name: string): boolean =>
    /^\p{Lu}/u.test(name) && !ROLES.some((role) => mentions(name, role));
  if (names.length < 3 || !names.every(isName) || placeOfWord(names) !== undefined) return false;
  const sample = sampleOfLines(rest);
  const columns = describeColumns(sample, accepts);
  const isLower = fractionOf(sample.flat().filter(Boolean), (cell) => /^\p{Ll}/u.test(cell)) > 0.5;
  return (
    isLower &&
    columns.length === names.length &&
    columns.every(({ isPlayable, holds, repeats }) => isPlayable && holds === 'words' && !repeats)
  );
}

/** The column to play, and after it any that might have been meant instead. */
function findWord(
  names: Cells,
  sample: readonly Cells[],
  separator: string,
  accepts: Accepts,
): Result<number[]> {
  const named = placeOfNamedWord(names);
  if (named !== undefined)
    return ok(range(names.length).filter((index) => names[index] === names[named]));

  const nameOf = ({ index }: Column): string => names[index] ?? '';
  const playable = describeColumns(sample, accepts).filter(
    (column) => column.isPlayable && !roleOf(nameOf(column)) && !mentions(nameOf(column), 'clue'),
  );
  const distinct = playable.filter(({ repeats }) => !repeats);
  const short = distinct.filter(({ holds }) => holds !== 'prose');
  const mentioned = short.filter((column) => mentions(nameOf(column), 'text'));
  if (mentioned.length === 1) return ok([mentioned[0]!.index]);

  const likeliest = short.filter(({ holds }) => holds === 'words');
  // "Easy come, easy go" may be one phrase, and "a fruit, plum" has its clue first.
  const rivals = distinct[0]?.holds === 'phrases' && names.length === 0 ? short : [];
  const doubtful = likeliest.length > 2 ? likeliest : separator === ',' ? rivals : [];
  if (sample.length > 1 && doubtful.length > 1) {
    const places = listed(doubtful.map(({ index }) => String(index + 1)));
    return fail(
      `has words in columns ${places}, and it is unclear which to play. Head that column "word", or put one word on each line.`,
    );
  }
  const word = rivals[0] ?? likeliest[0] ?? distinct[0] ?? playable[0];
  return word
    ? ok([...new Set([word, ...short])].map(({ index }) => index))
    : fail('is a table in which no column holds mostly words. Head the one to play "word".');
}

/** Unless they are named, a column that repeats is the category, and the one beside the word the clue. */
export function findExtras(
  names: Cells,
  sample: readonly Cells[],
  word: number,
  accepts: Accepts,
): Extras {
  const named = (role: Role): number | undefined =>
    range(names.length).find((index) => roleOf(names[index]!) === role);
  const distance = ({ index }: Column): number =>
    index > word || names.length === 0 ? index : 2 * MAX_COLUMNS - index;
  const others = describeColumns(sample, accepts)
    .filter(({ index }) => ![word, named('clue'), named('category')].includes(index))
    .sort((a, b) => distance(a) - distance(b));
  const distinct = others.filter(({ repeats }) => !repeats).map(({ index }) => index);
  const called =
    named('clue') ?? others.find(({ index }) => mentions(names[index] ?? '', 'clue'))?.index;
  const clue = called ?? distinct[0];
  const category =
    named('category') ?? others.find(({ index, repeats }) => repeats && index !== clue)?.index;
  return {
    clue,
    category,
    unused: others
      .map(({ index }) => index)
      .filter((index) => index !== clue && index !== category),
    isClueGuessed:
      called === undefined &&
      distinct.filter((index) => names.length === 0 || index < names.length).length > 1,
  };
}

function describeColumns(rows: readonly Cells[], accepts: Accepts): Column[] {
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...rows.map((cells) => cells.length)));
  return range(width).flatMap((index) => describeColumn(rows, index, accepts));
}

/** Nothing for a column of numbers or references that cannot be played, or an empty one. */
function describeColumn(rows: readonly Cells[], index: number, accepts: Accepts): Column[] {
  const cells = rows.map((row) => row[index] ?? '').filter(Boolean);
  // A dictionary gives a word's ending as "-en".
  const isPlayable =
    fractionOf(cells, (cell) => accepts(cell) && !cell.startsWith('-')) > 0.5 &&
    !(
      areAbbreviations(cells) &&
      rows.some((row) => row.some((cell) => cell.length > 2 && accepts(cell)))
    );
  const repeats = oftenRepeat(cells);
  const isData =
    fractionOf(cells, (cell) => isNumber(cell) || (!repeats && REFERENCE.test(cell))) > 0.5;
  if (cells.length === 0 || (!isPlayable && isData)) return [];
  const hasWords = fractionOf(cells, (cell) => wordsIn(cell) === 1) >= 0.25;
  const holds = fractionOf(cells, isProse) >= 0.5 ? 'prose' : hasWords ? 'words' : 'phrases';
  return [{ index, isPlayable, holds, repeats }];
}

/** One line of words, lines that each hold another number of them, or words of one length. */
function isRunOfWords(rows: readonly Cells[], separator: string, accepts: Accepts): boolean {
  const filled = rows.map((cells) => cells.filter(Boolean));
  const widths = filled.map((cells) => cells.length);
  const all = filled.flatMap((cells) => cells.slice(0, MAX_COLUMNS));
  const isEven =
    separator !== '\t' && !oftenRepeat(all) && all.every(({ length }) => length === all[0]!.length);
  const isRun =
    rows.length === 1
      ? widths[0]! > 2 || separator !== '\t'
      : (Math.max(...widths) > 3 && new Set(widths).size > 1) || isEven;
  const isWord = (cell: string): boolean => accepts(cell) && !cell.includes(' ');
  return isRun && fractionOf(all, isWord) > 0.6;
}
