import { range, repeated, sum } from '../core/lists.js';
import { printable } from '../core/text.js';
import { charactersOf, isNarrow, widthOf, wrap } from './layout.js';
import { type Style, painted } from './paint.js';
import type { ColourDepth } from './streams.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Area extends Size {
  readonly x: number;
  readonly y: number;
}

export type Span = readonly [text: string, style?: Style];

const PLAIN: Style = {};
const EMPTY: Span = [' ', PLAIN];

export function widthOfSpans(spans: readonly Span[]): number {
  return sum(spans.map(([text]) => widthOf(printable(text))));
}

export function paragraph(text: string, columns: number, style?: Style): Span[][] {
  return text ? wrap(printable(text), columns).map((line) => [[line, style]]) : [];
}

/** A picture made of character cells. What falls outside it is cut off. */
export class Grid implements Size {
  /** The second cell of a wide character holds an empty text. */
  private readonly cells: Span[][];

  /** The shade behind each cell, for text that has no fill of its own. */
  private readonly backdrop: (string | undefined)[][];

  constructor(
    readonly columns: number,
    readonly rows: number,
  ) {
    this.cells = range(rows).map(() => repeated(EMPTY, columns));
    this.backdrop = range(rows).map(() => repeated(undefined, columns));
  }

  paint({ x, y, columns, rows }: Area, fill: string): void {
    const blank: Span = [' ', { fill }];
    for (const line of range(rows).map((at) => y + at)) {
      this.backdrop[line]?.fill(fill, Math.max(0, x), x + columns);
      this.cells[line]?.fill(blank, Math.max(0, x), x + columns);
    }
  }

  write(x: number, y: number, ...spans: readonly Span[]): void {
    const line = this.cells[y];
    if (!line) return;
    for (const [text, own = PLAIN] of spans) {
      const fill = own.fill ?? this.backdrop[y]![x];
      const style = fill === own.fill ? own : { ...own, fill };
      const isAllNarrow = isNarrow(text);
      const shown = (isAllNarrow ? text : printable(text)).replaceAll('\n', ' ');
      for (const character of charactersOf(shown)) {
        const width = isAllNarrow ? 1 : widthOf(character);
        if (x + width > this.columns) return;
        if (x >= 0 && width > 1) line.fill(['', style], x, x + width);
        if (x >= 0 && width > 0) line[x] = [character, style];
        x += width;
      }
    }
  }

  writeLines({ x, y }: Pick<Area, 'x' | 'y'>, lines: readonly (readonly Span[])[]): void {
    lines.forEach((spans, at) => this.write(x, y + at, ...spans));
  }

  /** Each line is centred between the area's sides. */
  centre({ x, y, columns }: Omit<Area, 'rows'>, lines: readonly (readonly Span[])[]): void {
    lines.forEach((spans, at) =>
      this.write(x + Math.max(0, (columns - widthOfSpans(spans)) >> 1), y + at, ...spans),
    );
  }

  clear({ x, y, columns, rows }: Area): void {
    for (const line of this.cells.slice(Math.max(0, y), y + rows)) line.fill(EMPTY, x, x + columns);
  }

  lines(depth: ColourDepth): string[] {
    return this.cells.map((line) => {
      const used = line.slice(0, line.findLastIndex((cell) => cell !== EMPTY) + 1);
      let [result, run] = ['', ''];
      used.forEach(([text, style = PLAIN], x) => {
        run += text === ' ' || isNarrow(text) ? text : inItsCells(text, x);
        if (used[x + 1]?.[1] !== style) [result, run] = [result + painted(run, style, depth), ''];
      });
      return result;
    });
  }
}

/** Terminals disagree on the width of some characters, so the cursor is placed before and after. */
function inItsCells(character: string, x: number): string {
  const width = widthOf(character);
  return `${' '.repeat(width)}\x1b[${x + 1}G${character}\x1b[${x + width + 1}G`;
}
