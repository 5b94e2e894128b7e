import { range } from '../core/lists.js';
import { type Result, fail, ok } from '../core/result.js';
import { listed } from '../core/text.js';
import { type Accepts, type Role, fractionOf, roleOf, sampleOfLines } from './entry.js';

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
  /** Whether most of its cells could be played; are single words; are repeats. */
  readonly isPlayable: boolean;
  readonly isSingleWords: boolean;
  readonly repeats: boolean;
}

const isNumber = (cell: string): boolean => /^[-+]?\d[\d.,]*%?$/.test(cell);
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
  const [text, clue, category] = [named('text'), named('clue'), named('category')];
  if (text !== undefined && (rest.length > 0 || (clue ?? category) !== undefined))
    return ok({ hasHeader: true, text, clue, category });

  const later = sampleOfLines(rest);
  const headsNumbers = (cell: string, index: number): boolean =>
    !isNumber(cell) && fractionOf(later, (cells) => isNumber(cells[index] ?? '')) === 1;
  const hasHeader =
    rest.length > 0 &&
    ((clue ?? category) !== undefined || first.slice(0, MAX_COLUMNS).some(headsNumbers));
  const sample = hasHeader ? later : [first, ...later];
  if (!hasHeader && isRunOfWords(sample, separator, accepts)) return ok(undefined);

  const width = Math.min(MAX_COLUMNS, Math.max(...sample.map((cells) => cells.length)));
  const columns = range(width).flatMap((index) =>
    hasHeader && [clue, category].includes(index) ? [] : describeColumn(sample, index, accepts),
  );
  const playable = columns.filter(({ isPlayable }) => isPlayable);
  const likeliest = playable.filter(({ isSingleWords, repeats }) => isSingleWords && !repeats);
  if (sample.length > 1 && likeliest.length > (hasHeader ? 1 : 2)) {
    const places = listed(likeliest.map(({ index }) => String(index + 1)));
    return fail(
      `has words in columns ${places}, and it is unclear which to play. Head that column "word", or put one word on each line.`,
    );
  }
  const word = likeliest[0] ?? playable.find(({ repeats }) => !repeats) ?? playable[0];
  if (!word)
    return fail('is a table in which no column holds mostly words. Head the one to play "word".');
  // Under a header, only a column that is called so is taken for clues or categories.
  if (hasHeader) return ok({ hasHeader, text: word.index, clue, category });
  const other = (repeats: boolean): number | undefined =>
    columns.find((each) => each !== word && each.repeats === repeats)?.index;
  return ok({ hasHeader, text: word.index, clue: other(false), category: other(true) });
}

/** Nothing for a column of numbers that cannot be played, or an empty one. */
function describeColumn(rows: readonly Cells[], index: number, accepts: Accepts): Column[] {
  const cells = rows.map((row) => row[index] ?? '').filter(Boolean);
  const isPlayable = fractionOf(cells, accepts) > 0.5;
  if (cells.length === 0 || (!isPlayable && fractionOf(cells, isNumber) > 0.5)) return [];
  return [
    {
      index,
      isPlayable,
      isSingleWords: fractionOf(cells, (cell) => !cell.includes(' ')) > 0.5,
      repeats: new Set(cells).size <= 0.7 * cells.length,
    },
  ];
}

/** One line of words, or lines that each hold another number of them. */
function isRunOfWords(rows: readonly Cells[], separator: string, accepts: Accepts): boolean {
  const filled = rows.map((cells) => cells.filter(Boolean));
  const widths = filled.map((cells) => cells.length);
  const isRun =
    rows.length === 1
      ? widths[0]! > 2 || separator !== '\t'
      : Math.max(...widths) > 3 && new Set(widths).size > 1;
  const isWord = (cell: string): boolean => accepts(cell) && !cell.includes(' ');
  return (
    isRun &&
    fractionOf(
      filled.flatMap((cells) => cells.slice(0, MAX_COLUMNS)),
      isWord,
    ) > 0.6
  );
}
