// Pegs, letter tiles and keyboards, for both games.
import { range } from '../core/lists.js';
import { printable } from '../core/text.js';
import type { Ending } from '../session/view.js';
import type { Wording } from '../wording/wording.js';
import type { Area, Grid, Span } from './grid.js';
import { widest, widthOf, wrap } from './layout.js';
import { BOLD, FAINT, GREEN, GREY, type Style } from './paint.js';
import type { Canvas } from './presenter.js';

export interface TileSize {
  readonly width: number;
  /** The columns and lines from one tile to the next. */
  readonly across: number;
  readonly down: number;
  /** The line above the label and the one below, each as its left end, middle and right end. */
  readonly top?: { readonly round: string; readonly square: string };
  readonly bottom?: TileSize['top'];
}

const STRUCK: Style = { faint: true, struck: true };
const LOWER_HALF = { round: '▗▄▖', square: '▄▄▄' };
const UPPER_HALF = { round: '▝▀▘', square: '▀▀▀' };

/** From the largest to the smallest. */
export const TILE_SIZES: readonly TileSize[] = [
  {
    width: 7,
    across: 9,
    down: 4,
    top: { round: '▟█▙', square: '███' },
    bottom: { round: '▜█▛', square: '███' },
  },
  { width: 5, across: 6, down: 3, top: LOWER_HALF, bottom: UPPER_HALF },
  { width: 3, across: 4, down: 2, bottom: { round: '▀▀▀', square: '▀▀▀' } },
  { width: 3, across: 4, down: 1 },
  { width: 3, across: 3, down: 1 },
  { width: 1, across: 2, down: 1 },
];

export interface Tile {
  readonly label: string;
  /** Without one it is a hole, or for a square tile an empty frame. */
  readonly fill?: string;
  readonly shape: 'round' | 'square';
  readonly hasCursor?: boolean;
}

/** The line of a tile that holds its label. */
export function labelLine({ top }: TileSize): number {
  return top ? 1 : 0;
}

export function drawTile(
  { grid, hasColours }: Canvas,
  x: number,
  top: number,
  size: TileSize,
  tile: Tile,
): void {
  const { label, fill, shape, hasCursor } = tile;
  const { width } = size;
  const y = top + labelLine(size);
  const margin = Math.max(0, width - widthOf(label));
  const face = ' '.repeat(margin >> 1) + label + ' '.repeat(margin - (margin >> 1));
  grid.write(x, y, [face, fill ? { fill, bold: true } : FAINT]);

  const outline = (signs: string, style: Style): void => {
    const [across, side, topLeft, topRight, bottomLeft, bottomRight, left = '', right = ''] = signs;
    const inset = margin >= 2 ? 0 : 1;
    grid.write(x - inset, y, [size.top ? side! : left, style]);
    grid.write(x + width - 1 + inset, y, [size.top ? side! : right, style]);
    if (!size.top) return;
    grid.write(x, y - 1, [topLeft + across!.repeat(width - 2) + topRight, style]);
    grid.write(x, y + 1, [bottomLeft + across!.repeat(width - 2) + bottomRight, style]);
  };
  const edge = (line: number, signs: TileSize['top']): void => {
    const [left = '', middle = '', right = ''] = signs?.[shape] ?? '';
    // A full block leaves hairlines in some fonts, where a filled space does not.
    const block = (sign: string, count: number): Span =>
      sign === '█' ? [' '.repeat(count), { fill }] : [sign.repeat(count), { ink: fill }];
    if (signs) grid.write(x, line, block(left, 1), block(middle, width - 2), block(right, 1));
  };

  if (hasCursor) outline('━┃┏┓┗┛[]', BOLD);
  else if (fill && hasColours)
    [size.top, size.bottom].forEach((signs, at) => edge(y - 1 + 2 * at, signs));
  else if (fill && margin >= 2) outline('─│╭╮╰╯()', FAINT);
  else if (!fill && shape === 'square' && size.top) outline('─│┌┐└┘', FAINT);
}

/** A key of a palette or a keyboard. Without colours, the `sign` stands for its fill. */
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
        ` ${letter}${hasColours && fill ? ' ' : sign}`,
        sign === '✗' && !fill ? STRUCK : { fill, bold: fill !== GREY },
      ],
    ]),
  );
}

/** How a round ended, in a word or two. */
export function banner({ headline, won, result }: Ending): Span {
  const isGood = result ? result === 'won' : won;
  return [
    isGood ? ` ★ ${headline} ★ ` : `  ${headline}  `,
    { fill: isGood ? GREEN : GREY, bold: true },
  ];
}

/** As many rules as fit the area. Each shows whole or not at all. */
export function drawRules(grid: Grid, area: Area, rules: readonly string[]): void {
  const paragraphs = rules.map((rule) => wrap(printable(rule), area.columns));
  const gap = paragraphs.flat().length + paragraphs.length <= area.rows + 1 ? 1 : 0;
  let y = area.y;
  grid.clear(area);
  for (const lines of paragraphs) {
    if (y + lines.length > area.y + area.rows) return;
    for (const line of lines) grid.write(area.x, y++, [line]);
    y += gap;
  }
}

/** Lines that are already wrapped, at the foot of the area. */
export function drawMessages(grid: Grid, area: Area, lines: readonly string[]): void {
  const shown = lines.slice(0, area.rows);
  const y = area.y + area.rows - shown.length;
  grid.clear({ ...area, y, rows: shown.length });
  shown.forEach((line, at) => grid.write(area.x, y + at, [line]));
}
