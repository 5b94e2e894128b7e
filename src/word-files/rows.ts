import { createRequire } from 'node:module';
import type * as Csv from 'csv-parse/sync';
import { reasonOf } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';
import type { Cells } from './entry.js';

export interface TableRow {
  readonly cells: Cells;
  readonly line: number;
}

/** Without empty rows, comments, or the rule under a Markdown header. */
export function parseRows(text: string, delimiter: string): Result<TableRow[]> {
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
      rows = parse(withoutOpenQuotes(table, delimiter), {
        delimiter,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        trim: delimiter !== '\t',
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
  const isFilled = (cell: string): boolean => cell !== '' && !/^:?-{3,}:?$/.test(cell);
  return ok(trimmed.filter((row) => row.cells.some(isFilled) && !isComment(row)));
}

/** A quote that opens a cell and never closes it would swallow the lines below. */
function withoutOpenQuotes(table: string, delimiter: string): string {
  const cell = new RegExp(
    `(?<=^|[${delimiter}]) *"([^"]*(?:""[^"]*)*)(" *(?=[${delimiter}]|$))?`,
    'gm',
  );
  return `${table}\n`.replace(cell, (all, inner: string, close?: string) =>
    close || !inner.includes('\n') ? all : inner,
  );
}
