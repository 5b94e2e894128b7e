import { type Result, ok } from '../core/result.js';
import { listed } from '../core/text.js';
import { type Columns, findColumns, hasCategoryColumns } from './columns.js';
import {
  type Accepts,
  type Doubt,
  type Entry,
  MARKER,
  type WordFile,
  fractionOf,
  sampleOfLines,
} from './entry.js';
import { judgeHeader } from './header.js';
import { roleOf } from './headings.js';
import { type TableRow, parseRows } from './rows.js';

const SEPARATORS: Readonly<Record<string, string>> = {
  '\t': 'tabs',
  ';': 'semicolons',
  ',': 'commas',
  '|': 'bars',
};

const MAX_TITLE_ROWS = 5;

/** The separator that most lines have, unless they are rows of pegs, or a word with a clue in prose. */
export function findSeparator(sample: readonly string[], accepts: Accepts): string | undefined {
  const declared = /^sep=(.)$/.exec(sample[0] ?? '')?.[1];
  if (declared && SEPARATORS[declared]) return declared;
  const rows = sample
    .map((line) => line.replace(/"[^"]*"/g, '""'))
    .filter((line) => !/^\[.*\]$/.test(line));
  const splits = (line: string, separator: string): boolean =>
    line.includes(separator) &&
    !/[:=] | [-–—] /.test(line.split(separator, 1)[0]!) &&
    !accepts(line.replaceAll('\t', ','));
  const shares = Object.keys(SEPARATORS).map(
    (separator) => [separator, fractionOf(rows, (line) => splits(line, separator))] as const,
  );
  const [separator, share] = shares.reduce((best, each) => (each[1] > best[1] ? each : best));
  return share > 0.5 ? separator : undefined;
}

export function readTable(text: string, separator: string, accepts: Accepts): Result<WordFile> {
  const parsed = parseRows(text, separator);
  return parsed.ok ? readRows(parsed.value, separator, accepts) : parsed;
}

export function readRows(
  all: readonly TableRow[],
  separator: string,
  accepts: Accepts,
): Result<WordFile> {
  const titles = countTitles(all);
  const rows = all.slice(titles);
  const between = `with ${SEPARATORS[separator]} between`;
  if (
    hasCategoryColumns(
      rows.map(({ cells }) => cells),
      accepts,
    )
  ) {
    const entries = rows
      .slice(1)
      .flatMap(({ cells, line }) =>
        cells
          .map((text, at) => ({ text, line, category: rows[0]!.cells[at] }))
          .filter(({ text }) => text),
      );
    return ok({ format: `a table ${between} its columns, and a category to each`, entries });
  }
  const columns = findColumns(
    rows.filter((row) => !sectionOf(row)).map(({ cells }) => cells),
    separator,
    accepts,
  );
  if (!columns.ok) return columns;
  if (!columns.value) {
    const entries = rows.flatMap(({ cells, line }) =>
      cells.filter(Boolean).map((cell) => ({ text: cell, line })),
    );
    return ok({ format: `words ${between} them`, entries });
  }
  const { hasHeader, isSure, text: word, clue = -1, category = -1, isClueGuessed } = columns.value;
  const first = rows.find((row) => !sectionOf(row))!;
  // A separator in the last cell, typed without quotes, makes a row longer than the first.
  const clueEnd = hasHeader && clue === first.cells.length - 1 ? Infinity : clue + 1;
  const entries: Entry[] = [];
  const doubts: Doubt[] = [];
  let section: string | undefined;
  for (const row of rows) {
    const { cells, line } = row;
    section = sectionOf(row) ?? section;
    // A header may come again on each page.
    if (sectionOf(row) || (hasHeader && cells.every((cell, at) => cell === first.cells[at])))
      continue;
    entries.push({
      text: (cells[word] ?? '').replace(MARKER, ''),
      line,
      clue: cells.slice(clue, clueEnd).filter(Boolean).join(`${separator} `) || undefined,
      category: cells[category] || section,
    });
    if (cells.some((cell) => cell.includes('\n') && cell.includes(separator, cell.indexOf('\n'))))
      doubts.push(['linesJoined', { line: String(line) }]);
  }
  if (clue >= 0)
    for (const { line } of entries.filter(mayBeTitle))
      doubts.push(['lineMayBeTitle', { line: String(line) }]);
  if (entries[0] && (!isSure || titles > 0))
    doubts.unshift(['wordsGuessed', { column: String(word + 1), line: String(entries[0].line) }]);
  if (isClueGuessed) doubts.unshift(['cluesGuessed', { column: String(clue + 1) }]);
  const unused = columns.value.unused.filter((column) => column < clue || column >= clueEnd);
  return ok({
    format: `a table ${between} its columns (${describe({ ...columns.value, unused })})`,
    entries,
    doubts,
  });
}

/** As "ANIMALS" with no clue, above "otter" with one. */
function mayBeTitle({ text, clue }: Entry, at: number, entries: readonly Entry[]): boolean {
  const next = entries[at + 1];
  const differs = (pattern: RegExp): boolean => !pattern.test(text) && pattern.test(next!.text);
  return !clue && !!text && !!next?.clue && (differs(/^\p{Ll}/u) || differs(/\p{Ll}/u));
}

/** How many rows stand above the header, such as a title or "Name:". */
function countTitles(rows: readonly TableRow[]): number {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1).map(({ cells }) => cells.filter(Boolean));
  const named = top.findIndex(
    (cells) => cells.some((cell) => roleOf(cell) === 'text') && cells.filter(roleOf).length > 1,
  );
  if (named >= 0) return named;
  const start = top.findIndex((cells) => cells.length > 1 && !cells[0]!.endsWith(':'));
  if (start < 1 || rows.slice(0, start).some(({ cells }) => cells[0]!.startsWith('['))) return 0;
  const later = sampleOfLines(rows.slice(start + 1)).map(({ cells }) => cells);
  return judgeHeader(rows[start]!.cells, later).hasHeader ? start : 0;
}

function sectionOf({ cells }: TableRow): string | undefined {
  // A spreadsheet fills the row with empty cells.
  return cells.findLastIndex(Boolean) === 0
    ? /^\[(.+)\]$|^([^:]+):$/.exec(cells[0]!)?.slice(1).find(Boolean)
    : undefined;
}

function describe({ hasHeader, text, clue, category, unused }: Columns): string {
  const places = Object.entries({ word: text, clue, category }).flatMap(([role, column]) =>
    column === undefined ? [] : [`${role} in column ${column + 1}`],
  );
  if (unused.length > 0)
    places.push(`nothing from ${listed(unused.map((column) => `column ${column + 1}`))}`);
  return [hasHeader ? 'a header' : 'no header', ...places].join(', ');
}
