import { createRequire } from 'node:module';
import type * as Csv from 'csv-parse/sync';
import { reasonOf } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import { type Columns, findColumns } from './columns.js';
import { type Accepts, type Entry, type WordFile, fractionOf, roleOf } from './entry.js';

const SEPARATORS: Readonly<Record<string, string>> = {
  '\t': 'tabs',
  ';': 'semicolons',
  ',': 'commas',
  '|': 'bars',
};

export interface TableRow {
  readonly cells: readonly string[];
  readonly line: number;
}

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
  // Whatever stands above a header, such as a title, is no entry.
  const isHeader = ({ cells }: TableRow): boolean =>
    cells.length > 1 &&
    cells.some((cell) => roleOf(cell) === 'text') &&
    cells.filter(roleOf).length > 1;
  const rows = all.slice(Math.max(0, all.slice(0, 6).findIndex(isHeader)));
  const between = `with ${SEPARATORS[separator]} between`;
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
  const { hasHeader, text: word, clue = -1, category = -1 } = columns.value;
  const entries: Entry[] = [];
  let section: string | undefined;
  for (const row of rows) {
    const { cells, line } = row;
    section = sectionOf(row) ?? section;
    if (!sectionOf(row))
      entries.push({
        text: cells[word] ?? '',
        line,
        clue: cells[clue] || undefined,
        category: cells[category] || section,
      });
  }
  return ok({
    format: `a table ${between} its columns (${describe(columns.value)})`,
    entries: entries.slice(Number(hasHeader)),
  });
}

function sectionOf({ cells }: TableRow): string | undefined {
  return cells.length === 1 ? /^\[(.+)\]$/.exec(cells[0]!)?.[1] : undefined;
}

function describe({ hasHeader, text, clue, category }: Columns): string {
  const places = Object.entries({ word: text, clue, category }).flatMap(([role, column]) =>
    column === undefined ? [] : [`${role} in column ${column + 1}`],
  );
  return [hasHeader ? 'a header' : 'no header', ...places].join(', ');
}

function parseRows(text: string, delimiter: string): Result<TableRow[]> {
  const table = text.replace(/^sep=.$/m, '');
  let rows: TableRow[];
  // Without quotes there is nothing to parse, and splitting is several times faster.
  if (!table.includes('"'))
    rows = table
      .split('\n')
      .map((row, index) => ({ cells: row.split(delimiter), line: index + 1 }));
  else {
    const { parse } = createRequire(import.meta.url)('csv-parse/sync') as typeof Csv;
    try {
      let line = 1;
      rows = parse(table, {
        delimiter,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        ltrim: delimiter !== '\t',
      }).map((cells) => {
        const row = { cells, line };
        line += cells.join('').split('\n').length;
        return row;
      });
    } catch (error) {
      return fail(`looks like CSV, but is not valid: ${reasonOf(error)}`);
    }
  }
  const trimmed = rows.map(({ cells, line }) => ({
    cells: cells.map((cell) => cell.trim()),
    line,
  }));
  // A first column may be headed "#".
  const isComment = ({ cells }: TableRow): boolean =>
    /^(#.|\/\/)/.test(cells[0]!) || (cells[0] === '#' && cells.length === 1);
  return ok(trimmed.filter((row) => row.cells.some(Boolean) && !isComment(row)));
}
