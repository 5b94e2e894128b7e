// Finds the largest pegs at which a board fits the window. It depends on the rules and the window
// alone, so the board holds still during a round.
import { hasTiles } from '../../mastermind/game/marks.js';
import type { BoardInfo } from '../../mastermind/game/view.js';
import type { Colour } from '../../parts/rules.js';
import type { Area, Size } from '../grid.js';
import { widest, widthOf } from '../layout.js';
import { TILE_SIZES, type TileSize } from '../tiles.js';

/** A round with more rows than the first of these scrolls. Small windows show fewer. */
const ROWS_IN_SIGHT = [12, 6, 3, 1];
const REPLY_COLUMNS = { forWords: 12, forCounts: 8, most: 26 };
const SIDE_COLUMNS = { least: 33, most: 44 };
const GAP = 2;

export interface Arrangement {
  readonly size: TileSize;
  /** The rows stand in this many stacks, side by side. */
  readonly stacks: number;
  readonly rowsPerStack: number;
  /** The first stack, without the secret. The others follow it to the right. */
  readonly stack: Area;
  /** From a stack's left edge to its pegs, and to its replies. */
  readonly pegsAt: number;
  readonly replyAt: number;
  readonly secret: { readonly x: number; readonly y: number };
  /** For the palette, beside the rows or below them. */
  readonly legend: Area;
  readonly isLegendBeside: boolean;
}

/** `legendHeight` gives the lines that the legend needs at a width. */
export function arrange(
  table: BoardInfo,
  window: Size,
  legendHeight: (columns: number) => number,
): Arrangement {
  const below = legendHeight(window.columns - 2);
  const fitting = (inSight: number, size: TileSize, stacks: number): Arrangement | undefined =>
    place(
      table,
      window,
      size,
      stacks,
      Math.ceil(Math.min(table.guesses, inSight) / stacks),
      below,
      legendHeight,
    );
  const sizes = TILE_SIZES.map((size) => widenedFor(table, size));
  for (const inSight of ROWS_IN_SIGHT) {
    for (const size of sizes) {
      const found = fitting(inSight, size, 1) ?? fitting(inSight, size, 2);
      if (found) return found;
    }
  }
  // Nothing fits, so it is drawn for the smallest window that would do, and cut off.
  return arrange(table, { columns: window.columns + 10, rows: window.rows + 1 }, legendHeight);
}

/** The lowest line that holds a reply, after this many rows. */
export function lastLineOfRows({ stack, rowsPerStack, size }: Arrangement, rows: number): number {
  return stack.y + Math.min(rows, rowsPerStack) * size.down - 1;
}

/** Where there is room, a peg with a picture also carries the key that types it. */
export function labelOfPeg({ symbol, key }: Colour, size: TileSize): string {
  if (!symbol || symbol === key) return key;
  return widthOf(symbol + key) <= size.width ? symbol + key : symbol;
}

function widenedFor({ faces }: BoardInfo, size: TileSize): TileSize {
  const extra = Math.max(0, widest(faces.map((face) => labelOfPeg(face, size))) - size.width);
  return { ...size, width: size.width + extra, across: size.across + extra };
}

function place(
  table: BoardInfo,
  window: Size,
  size: TileSize,
  stacks: number,
  rowsPerStack: number,
  linesBelow: number,
  legendHeight: (columns: number) => number,
): Arrangement | undefined {
  const pegsAt = String(table.guesses).length + 1;
  const replyAt = pegsAt + table.pegs * size.across + Number(size.across === size.width);
  const rows = rowsPerStack * size.down;
  const marks =
    table.marks === 'beside' ? Math.min(table.pegs + 2, REPLY_COLUMNS.forCounts) : table.pegs + 2;
  const leastReply = table.marks ? marks + 1 : REPLY_COLUMNS.forWords;
  const common = { size, stacks, rowsPerStack, pegsAt, replyAt };

  // Tiles tell their reply by their shade, so beside them the keyboard matters more than words.
  const wanted = hasTiles(table) ? leastReply : REPLY_COLUMNS.most;
  const side = Math.min(SIDE_COLUMNS.most, window.columns - 2 - replyAt - wanted - GAP);
  const secretAbove = rows + size.down + 2 <= window.rows ? size.down : 0;
  const hasRoomBeside =
    stacks === 1 &&
    side >= Math.max(SIDE_COLUMNS.least, secretAbove ? 0 : table.pegs * size.across);
  const height = hasRoomBeside
    ? Math.max(rows + secretAbove, legendHeight(side) + size.down + 1)
    : Infinity;
  if (height <= window.rows) {
    const columns = replyAt + wanted;
    const x = (window.columns - columns - GAP - side) >> 1;
    const top = (window.rows - height) >> 1;
    const sideX = x + columns + GAP;
    const secret = {
      x: secretAbove ? x + pegsAt : sideX + ((side - table.pegs * size.across + 1) >> 1),
      y: top,
    };
    const legend = {
      x: sideX,
      y: top + size.down + 1,
      columns: side,
      rows: window.rows - top - size.down - 3,
    };
    return {
      ...common,
      stack: { x, y: top + secretAbove, columns, rows },
      secret,
      legend,
      isLegendBeside: true,
    };
  }

  const columns = Math.min(
    replyAt + Math.max(leastReply, REPLY_COLUMNS.most),
    Math.floor((window.columns - 2) / stacks),
  );
  const spare = window.rows - size.down - rows - linesBelow;
  if (columns < replyAt + leastReply || spare < 0) return undefined;
  const [x, top] = [(window.columns - stacks * columns) >> 1, spare >> 1];
  const legend = {
    x: 1,
    y: top + size.down + rows + Number(spare > 2),
    columns: window.columns - 2,
    rows: linesBelow,
  };
  const secret = { x: (window.columns - table.pegs * size.across + 1) >> 1, y: top };
  return {
    ...common,
    stack: { x, y: top + size.down, columns, rows },
    secret: stacks > 1 ? secret : { ...secret, x: x + pegsAt },
    legend,
    isLegendBeside: false,
  };
}
