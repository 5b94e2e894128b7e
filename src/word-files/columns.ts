import { range } from '../core/lists.js';
import { type Result, fail, ok } from '../core/result.js';
import { listed } from '../core/text.js';
import {
  type Accepts,
  type Role,
  areAbbreviations,
  fractionOf,
  oftenRepeat,
  placeOfWord,
  roleOf,
  sampleOfLines,
} from './entry.js';

/** Where a table keeps what, from 0. */
export interface Columns {
  readonly hasHeader: boolean;
  readonly text: number;
  readonly clue?: number;
  readonly category?: number;
}

type Cells = readonly string[];

interface Column {
  readonly index: number;
  /** Whether most of its cells could be played; are repeats. */
  readonly isPlayable: boolean;
  readonly repeats: boolean;
  /** Single words, perhaps among short phrases; short phrases alone; or longer ones. */
  readonly holds: 'words' | 'phrases' | 'prose';
}

const isNumber = (cell: string): boolean => /^[-+]?\d[\d.,]*%?$/.test(cell);
const wordsIn = (cell: string): number => cell.split(' ').length;
const MAX_COLUMNS = 50;

/** By the header if it names them, else by what they hold. `undefined` if every cell is a word. */
export function findColumns(
  rows: readonly Cells[],
  separator: string,
  accepts: Accepts,
): Result<Columns | undefined> {
  const [first = [], ...rest] = rows;
  const named = (role: Role): number | undefined => {
    const index = first.findIndex((cell) => roleOf(cell) === role);
    return index < 0 ? undefined : index;
  };
  const [clue, category] = [named('clue'), named('category')];
  const text =
    named('text') ?? (first.every((cell) => wordsIn(cell) < 3) ? placeOfWord(first) : undefined);
  if (text !== undefined && (rest.length > 0 || (clue ?? category) !== undefined))
    return ok({ hasHeader: true, text, clue, category });

  const later = sampleOfLines(rest);
  const headsNumbers = (cell: string, index: number): boolean =>
    !isNumber(cell) && fractionOf(later, (cells) => isNumber(cells[index] ?? '')) === 1;
  const hasHeader =
    rest.length > 0 &&
    ((clue ?? category) !== undefined ||
      first.slice(0, MAX_COLUMNS).some(headsNumbers) ||
      isInTitleCase(first, later));
  const sample = hasHeader ? later : [first, ...later];
  if (!hasHeader && isRunOfWords(sample, separator, accepts)) return ok(undefined);

  const width = Math.min(MAX_COLUMNS, Math.max(...sample.map((cells) => cells.length)));
  const columns = range(width).flatMap((index) =>
    hasHeader && [clue, category].includes(index) ? [] : describeColumn(sample, index, accepts),
  );
  const playable = columns.filter(({ isPlayable }) => isPlayable);
  const likeliest = playable.filter(({ holds, repeats }) => holds === 'words' && !repeats);
  const distinct = playable.filter(({ repeats }) => !repeats);
  // "Easy come, easy go" may be one phrase, and "a fruit, plum" has its clue first.
  const rivals =
    distinct[0]?.holds === 'phrases' && !hasHeader
      ? distinct.filter(({ holds }) => holds !== 'prose')
      : [];
  const doubtful = likeliest.length > (hasHeader ? 1 : 2) ? likeliest : rivals;
  if (sample.length > 1 && doubtful.length > 1) {
    const places = listed(doubtful.map(({ index }) => String(index + 1)));
    return fail(
      `has words in columns ${places}, and it is unclear which to play. Head that column "word", or put one word on each line.`,
    );
  }
  const word = rivals[0] ?? likeliest[0] ?? distinct[0] ?? playable[0];
  if (!word)
    return fail('is a table in which no column holds mostly words. Head the one to play "word".');
  // Under a header, only a column that is called so is taken for clues or categories.
  if (hasHeader) return ok({ hasHeader, text: word.index, clue, category });
  const other = (repeats: boolean): number | undefined =>
    columns.find((each) => each !== word && each.repeats === repeats)?.index;
  return ok({ hasHeader, text: word.index, clue: other(false), category: other(true) });
}

/** Capitals above a column that has none, as in "English,Spanish" above "dog,perro". */
function isInTitleCase(first: Cells, later: readonly Cells[]): boolean {
  const isLowerBelow = (_: string, index: number): boolean =>
    later.every((cells) => /^\p{Ll}/u.test(cells[index] ?? ''));
  return (
    later.length > 1 &&
    first.length > 1 &&
    first.every((cell) => /^\p{Lu}\S*( \d+)?$/u.test(cell)) &&
    first.slice(0, MAX_COLUMNS).some(isLowerBelow)
  );
}

/** Nothing for a column of numbers that cannot be played, or an empty one. */
function describeColumn(rows: readonly Cells[], index: number, accepts: Accepts): Column[] {
  const cells = rows.map((row) => row[index] ?? '').filter(Boolean);
  // A dictionary gives a word's ending as "-en".
  const isPlayable =
    fractionOf(cells, (cell) => accepts(cell) && !cell.startsWith('-')) > 0.5 &&
    !(
      areAbbreviations(cells) &&
      rows.some((row) => row.some((cell) => cell.length > 2 && accepts(cell)))
    );
  if (cells.length === 0 || (!isPlayable && fractionOf(cells, isNumber) > 0.5)) return [];
  const isProse = fractionOf(cells, (cell) => wordsIn(cell) > 2) >= 0.5;
  const hasWords = fractionOf(cells, (cell) => wordsIn(cell) === 1) >= 0.25;
  const holds = isProse ? 'prose' : hasWords ? 'words' : 'phrases';
  return [{ index, isPlayable, holds, repeats: oftenRepeat(cells) }];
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
