// Pegs, letter tiles and keyboards, for both games.
import { range } from '../core/lists.js';
import type { Wording } from '../wording/wording.js';
import type { Area, Grid, Span } from './grid.js';
import { widest, widthOf } from './layout.js';
import { BOLD, FAINT, IVORY, type Style } from './paint.js';
import type { Canvas } from './presenter.js';

export interface TileSize {
  readonly width: number;
  /** The columns and lines from one tile to the next. A tile of three lines has a rim above and below. */
  readonly across: number;
  readonly down: number;
}

/** From the largest to the smallest. */
export const TILE_SIZES: readonly TileSize[] = [
  { width: 5, across: 6, down: 3 },
  { width: 3, across: 4, down: 2 },
  { width: 3, across: 4, down: 1 },
  { width: 1, across: 2, down: 1 },
];

export interface Tile {
  readonly label: string;
  /** Without one it is an empty frame. */
  readonly fill?: string;
  readonly hasCursor?: boolean;
}

/** The line of a tile that holds its label. */
export function labelLine({ down }: TileSize): number {
  return Number(down > 2);
}

/** Wide enough for the widest of these labels. */
export function widened(size: TileSize, labels: readonly string[]): TileSize {
  const extra = Math.max(0, widest(labels) - size.width);
  return { ...size, width: size.width + extra, across: size.across + extra };
}

export function centred(label: string, width: number): string {
  const margin = Math.max(0, width - widthOf(label));
  return ' '.repeat(margin >> 1) + label + ' '.repeat(margin - (margin >> 1));
}

export function drawTile(
  { grid, hasColours }: Canvas,
  x: number,
  top: number,
  size: TileSize,
  { label, fill, hasCursor }: Tile,
): void {
  const { width } = size;
  const isTall = size.down > 2;
  const y = top + labelLine(size);
  const rims = (signs: string, style: Style): void =>
    [-1, 1].forEach((line, at) =>
      grid.write(x, y + line, [
        signs[3 * at]! + signs[3 * at + 1]!.repeat(width - 2) + signs[3 * at + 2]!,
        style,
      ]),
    );
  const sides = ([left = '', right = '']: string, style: Style): void => {
    const inset = Number(width - widthOf(label) < 2);
    grid.write(x - inset, y, [left, style]);
    grid.write(x + width - 1 + inset, y, [right, style]);
  };

  grid.write(x, y, [centred(label, width), fill ? { fill, bold: true } : FAINT]);
  if (hasCursor) {
    if (isTall) rims('┏━┓┗━┛', BOLD);
    sides(isTall ? '┃┃' : '[]', BOLD);
  } else if (fill && hasColours) {
    if (isTall) rims('▗▄▖▝▀▘', { ink: fill });
  } else if (isTall) {
    rims('╭─╮╰─╯', FAINT);
    sides('││', FAINT);
  }
}

/** A key of a keyboard. One without a fill has faded. Without colours, the `sign` stands for its fill. */
export interface Keycap {
  readonly letter: string;
  readonly fill?: string;
  readonly sign?: string;
}

/** In the language's layout, with any other letters below. An alphabet that it hardly covers keeps its order. */
export function keyboardLines(
  keys: readonly Keycap[],
  columns: number,
  hasColours: boolean,
  wording: Wording,
): Span[][] {
  const layout = wording.say('keyboardRows').split(' ');
  const rows = layout.map((row) =>
    [...row].flatMap((letter) => keys.filter((key) => key.letter === letter)),
  );
  const placed = rows.flat().length >= 20 ? rows : [];
  const longest = Math.max(...layout.map(({ length }) => length));
  const gap = 4 * longest <= columns ? ' ' : '';
  const perLine = Math.max(
    1,
    Math.floor(columns / (widest(keys.map(({ letter }) => letter)) + 2 + gap.length)),
  );
  const others = keys.filter((key) => !placed.some((row) => row.includes(key)));
  const rest = range(Math.ceil(others.length / perLine)).map((line) =>
    others.slice(line * perLine, (line + 1) * perLine),
  );
  return [...placed, ...rest].map((row) =>
    row.flatMap(({ letter, fill, sign = ' ' }, at): Span[] => [
      [at > 0 ? gap : ''],
      [
        ` ${letter}${hasColours ? ' ' : sign}`,
        // With no gaps between them, plain keys would run together into one bar.
        fill === IVORY && !gap
          ? BOLD
          : fill
            ? { fill, bold: true }
            : { faint: true, struck: sign === '✗' },
      ],
    ]),
  );
}

/** Lines that are already wrapped, at the foot of the area. */
export function drawMessages(grid: Grid, area: Area, lines: readonly string[]): void {
  const shown = lines.slice(0, area.rows);
  const y = area.y + area.rows - shown.length;
  grid.clear({ ...area, y, rows: shown.length });
  shown.forEach((line, at) => grid.write(area.x, y + at, [line]));
}
