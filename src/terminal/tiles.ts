// Pegs, letter tiles and keyboards, for both games.
import { range } from '../core/lists.js';
import type { Wording } from '../wording/wording.js';
import type { Area, Grid, Span } from './grid.js';
import { widest, widthOf } from './layout.js';
import { BOLD, FAINT, IVORY, type Style } from './paint.js';
import type { Canvas } from './presenter.js';

/** Tiles stand one column apart, and `down` lines from one row to the next. */
export interface TileSize {
  readonly width: number;
  readonly down: number;
  /** The lines above and below its label that a tile takes. */
  readonly rim: 0 | 1;
}

const TILE_SIZES: readonly TileSize[] = [
  { width: 5, down: 3, rim: 1 },
  { width: 3, down: 2, rim: 0 },
  { width: 3, down: 1, rim: 0 },
  { width: 1, down: 1, rim: 0 },
];

/** With `ink` alone it is a bare sign, such as a hole. With neither shade it is an empty frame. */
export interface Tile {
  readonly label: string;
  readonly fill?: string;
  readonly ink?: string;
  readonly hasCursor?: boolean;
}

/** From the largest to the smallest, each wide enough for these labels. */
export function tileSizesFor(labels: readonly string[]): TileSize[] {
  const least = widest(labels);
  return TILE_SIZES.map((size) => ({ ...size, width: Math.max(size.width, least + 2 * size.rim) }));
}

export function centred(label: string, width: number): string {
  const margin = Math.max(0, width - widthOf(label));
  return ' '.repeat(margin >> 1) + label + ' '.repeat(margin - (margin >> 1));
}

/** Draws a row of tiles with their labels on line `y`. */
export function drawTiles(
  { grid, hasColours }: Canvas,
  start: { x: number; y: number },
  { width, down, rim }: TileSize,
  tiles: readonly (Tile | undefined)[],
): void {
  tiles.forEach((tile, at) => {
    if (!tile) return;
    const { label, fill, ink, hasCursor } = tile;
    const [x, y] = [start.x + at * (width + 1), start.y];
    /** The signs are those of the top edge, the bottom edge and the two sides. */
    const outline = (top: string, bottom: string, sides: string, style: Style): void => {
      const edge = (signs: string): string => signs[0]! + signs[1]!.repeat(width - 2) + signs[2]!;
      if (rim)
        grid.writeLines({ x, y: y - 1 }, [[[edge(top), style]], [], [[edge(bottom), style]]]);
      const outside = Number(width - widthOf(label) < 2);
      grid.write(x - outside, y, [sides.charAt(0), style]);
      grid.write(x + width - 1 + outside, y, [sides.charAt(1), style]);
    };
    // With no line between the rows, an underline keeps tiles of one shade from merging.
    const style = { fill, ink, bold: true, underlined: down === 1 && width > 1 && Boolean(fill) };
    grid.write(x, y, [centred(label, width), fill || ink ? style : FAINT]);
    if (hasCursor) outline('┏━┓', '┗━┛', rim ? '┃┃' : '[]', BOLD);
    else if (fill && hasColours) outline('▗▄▖', '▝▀▘', '', { ink: fill });
    else if (rim && (fill || !ink)) outline('╭─╮', '╰─╯', '││', FAINT);
  });
}

/** A key of a keyboard. One without a fill has faded. Without colours, the `sign` stands for its fill. */
export interface Keycap {
  readonly letter: string;
  readonly fill?: string;
  readonly sign?: string;
}

/** In the language's layout, with any other letters below. Where that is too wide or hardly covers them, they keep their order. */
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
  const longest = Math.max(...layout.map(({ length }) => length));
  const placed = rows.flat().length >= 20 && 3 * longest <= columns + 1 ? rows : [];
  const gap = 4 * longest <= columns ? ' ' : '';
  const perLine = Math.max(
    1,
    Math.floor(columns / (widest(keys.map(({ letter }) => letter)) + 2 + gap.length)),
  );
  const others = keys.filter((key) => !placed.some((row) => row.includes(key)));
  const rest = range(Math.ceil(others.length / perLine)).map((line) =>
    others.slice(line * perLine, (line + 1) * perLine),
  );
  const styleOf = ({ fill, sign }: Keycap): Style => {
    if (!fill) return { faint: true, struck: sign === '✗' };
    // With no gaps between them, plain keys would run together into one bar.
    return fill === IVORY && !gap ? BOLD : { fill, bold: true };
  };
  return [...placed, ...rest].map((row) =>
    row.flatMap((key, at): Span[] => [
      [at > 0 ? gap : ''],
      [` ${key.letter}${hasColours ? ' ' : (key.sign ?? ' ')}`, styleOf(key)],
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
