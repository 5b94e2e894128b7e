// Finds the largest pegs at which a board fits the window: one column of rows under the secret, and
// a panel beside or below it. It depends on the rules and the window alone, so the board holds still.
import { hasTiles } from '../../mastermind/game/marks.js';
import type { BoardInfo } from '../../mastermind/game/view.js';
import type { Colour } from '../../parts/rules.js';
import type { Area, Size } from '../grid.js';
import { widest, widthOf } from '../layout.js';
import { TILE_SIZES, type TileSize } from '../tiles.js';

/** From the largest to the smallest. */
const PEG_SIZES: readonly TileSize[] = [
  ...TILE_SIZES.filter(({ top }) => top),
  { width: 5, across: 6, down: 2 },
  { width: 3, across: 4, down: 2 },
  ...TILE_SIZES.filter(({ down }) => down === 1),
];
/** A round with more rows than the first of these scrolls. Small windows show fewer. */
const ROWS_IN_SIGHT = [10, 6, 3, 1];
/** Beside the marks stands the reply in words, or in a review the verdict. */
const WORD_COLUMNS = { reply: 15, verdict: 10 };
const PANEL_COLUMNS = { least: 24, forKeyboard: 30, most: 44 };

/** A review needs this many, however few the rows are. */
const PANEL_LINES = 21;

export interface Arrangement {
  readonly size: TileSize;
  /** The secret and the rows below it. */
  readonly rows: Area;
  /** From the left edge of the rows to their pegs, their marks and their words. */
  readonly pegsAt: number;
  readonly marksAt: number;
  readonly wordsAt: number;
  /** The columns that only a verdict needs. Until then, the panel has them. */
  readonly spare: number;
  /** `undefined` if the panel has to go below the rows. */
  readonly beside?: Area;
}

/** `linesBelow` is what the panel needs if it goes below the rows. */
export function arrange(table: BoardInfo, window: Size, linesBelow: number): Arrangement {
  const sizes = PEG_SIZES.map((size) => widenedFor(table, size));
  const forReply = hasTiles(table) ? WORD_COLUMNS.verdict : WORD_COLUMNS.reply;
  // Without marks, the words are the reply, and the verdict stands beside them.
  const words = table.marks
    ? [forReply, WORD_COLUMNS.verdict, 0]
    : [forReply + WORD_COLUMNS.verdict, forReply, 0];
  const options = words.flatMap((columns) =>
    ROWS_IN_SIGHT.flatMap((inSight) =>
      sizes.map((size) => ({ size, columns, inSight: Math.min(inSight, table.guesses) })),
    ),
  );
  for (const { size, columns, inSight } of options) {
    const found = place(table, window, size, columns, inSight, linesBelow);
    if (found) return found;
  }
  // Nothing fits, so it is drawn for the smallest window that would do, and cut off.
  return arrange(table, { columns: window.columns + 10, rows: window.rows + 1 }, linesBelow);
}

/** How many rows fit under the secret in so many lines. */
export function rowsIn(lines: number, size: TileSize): number {
  return Math.floor((lines - heightOf(size)) / size.down);
}

/** Where there is room, a peg with a picture also carries the key that types it. */
export function labelOfPeg({ symbol, key }: Colour, size: TileSize): string {
  if (!symbol || symbol === key) return key;
  return widthOf(symbol + key) <= size.width ? symbol + key : symbol;
}

function heightOf({ top }: TileSize): number {
  return top ? 3 : 1;
}

function widenedFor({ faces }: BoardInfo, size: TileSize): TileSize {
  const extra = Math.max(0, widest(faces.map((face) => labelOfPeg(face, size))) - size.width);
  return { ...size, width: size.width + extra, across: size.across + extra };
}

function place(
  table: BoardInfo,
  window: Size,
  size: TileSize,
  wordColumns: number,
  inSight: number,
  linesBelow: number,
): Arrangement | undefined {
  const pegsAt = String(table.guesses).length + 2;
  const marksAt = pegsAt + table.pegs * size.across + Number(size.across === size.width);
  const wordsAt = marksAt + columnsForMarks(table);
  const columns = wordsAt + wordColumns;
  const panel = Math.min(PANEL_COLUMNS.most, window.columns - columns - 2);
  const spare = hasTiles(table) || !table.marks ? Math.min(wordColumns, WORD_COLUMNS.verdict) : 0;
  const isBeside =
    panel >= PANEL_COLUMNS.least &&
    (table.noun !== 'letter' || panel + spare >= PANEL_COLUMNS.forKeyboard);
  const room = window.rows - (isBeside ? 0 : linesBelow);
  if (columns > window.columns || rowsIn(room, size) < inSight) return undefined;

  const rows = Math.min(table.guesses, rowsIn(room, size)) * size.down + heightOf(size);
  const x = (window.columns - columns - (isBeside ? panel + 2 : 0)) >> 1;
  const y = isBeside ? (room - rows) >> 1 : 0;
  const top = Math.min(y, Math.max(0, (window.rows - PANEL_LINES) >> 1));
  const beside = { x: x + columns + 2, y: top, columns: panel, rows: window.rows - top };
  return {
    size,
    rows: { x, y, columns, rows },
    pegsAt,
    marksAt,
    wordsAt,
    spare,
    beside: isBeside ? beside : undefined,
  };
}

/** Spaced out on a short row, close together beside tiles or a longer one, and else as two counts. */
function columnsForMarks(table: BoardInfo): number {
  const { marks, pegs } = table;
  if (!marks) return 0;
  if (pegs > 8 && marks === 'beside') return 9;
  return (pegs <= 5 && !hasTiles(table) ? 2 * pegs + 1 : pegs + 2) + 1;
}
