// Finds the largest pegs at which every played row fits the window, with the panel beside the tray
// or below it. Empty rows give way first, then the size, and only then the earliest rows.
import type { MastermindView } from '../../mastermind/game/view.js';
import type { Colour } from '../../parts/rules.js';
import type { Area, Size } from '../grid.js';
import { widthOf } from '../layout.js';
import { TILE_SIZES, type TileSize, widened } from '../tiles.js';
import { columnsForReply } from './reply.js';

/** With fewer, it would not look like a board. */
const LEAST_ROWS = 4;
const PANEL_COLUMNS = { least: 26, forKeyboard: 30, forReview: 36, most: 48 };
const PANEL_LINES = 21;
const GAP = 2;

export interface Arrangement {
  readonly size: TileSize;
  readonly markWidth: number;
  /** The secret and the rows below it. */
  readonly tray: Area;
  readonly rowsInSight: number;
  /** From the left edge of the tray to a row's pegs, its reply and its verdict. */
  readonly pegsAt: number;
  readonly replyAt: number;
  readonly verdictAt: number;
  readonly panel: Area;
  readonly isBeside: boolean;
}

/** What the words need: the panel's lines if it goes below the tray, and the columns of a review's verdicts. */
export interface Needs {
  readonly linesBelow: number;
  readonly verdictColumns: number;
}

export function arrange(view: MastermindView, window: Size, needs: Needs): Arrangement {
  const { table, rows, ending } = view;
  const inPlay = rows.length + Number(!ending);
  const sizes = TILE_SIZES.map((size) =>
    widened(
      size,
      table.faces.map((face) => labelOfPeg(face, size)),
    ),
  );
  // Marks stay as large as the pegs, unless a review needs the room.
  const markWidthsAt = ({ down, width }: TileSize): number[] =>
    (down > 1 ? [3, 2] : width > 1 ? [2] : []).concat(
      down === 1 || (down === 2 && view.review) ? [1] : [],
    );
  const options = [true, false].flatMap((isBeside) =>
    sizes
      .filter(({ width }) => width > 1 || !isBeside)
      .flatMap((size) =>
        markWidthsAt(size).map((markWidth) =>
          place(view, window, size, markWidth, isBeside, needs),
        ),
      ),
  );
  const narrowEnough = options.filter((option) => option !== undefined);
  const wanted = Math.min(table.guesses, Math.max(LEAST_ROWS, inPlay));
  const most = Math.min(wanted, Math.max(...narrowEnough.map(({ rowsInSight }) => rowsInSight)));
  // If nothing fits, it is drawn for a wider window, and cut off.
  return (
    narrowEnough.find(({ rowsInSight }) => rowsInSight >= most) ??
    arrange(view, { rows: window.rows, columns: window.columns + 10 }, needs)
  );
}

/** Where there is room, a peg with a picture also carries the key that types it. */
export function labelOfPeg({ symbol, key }: Colour, size: TileSize): string {
  if (!symbol || symbol === key) return key;
  return widthOf(symbol + key) <= size.width ? symbol + key : symbol;
}

function place(
  view: MastermindView,
  window: Size,
  size: TileSize,
  markWidth: number,
  isBeside: boolean,
  { linesBelow, verdictColumns }: Needs,
): Arrangement | undefined {
  const { table, review, rows, ending } = view;
  const pegsAt = String(table.guesses).length + 2;
  const replyAt = pegsAt + table.pegs * size.across;
  const verdictAt = replyAt + columnsForReply(table, markWidth) + 1;
  const columns = verdictAt + verdictColumns;
  const beside = Math.min(PANEL_COLUMNS.most, window.columns - columns - GAP - 1);
  const least =
    PANEL_COLUMNS[review ? 'forReview' : table.noun === 'letter' ? 'forKeyboard' : 'least'];
  if (isBeside ? beside < least : columns > window.columns) return undefined;

  const room = window.rows - (isBeside ? 0 : linesBelow);
  // Below a finished round, the panel has more use for the lines than an empty row has.
  const rowsToShow = ending && !isBeside ? Math.max(1, rows.length) : table.guesses;
  const spacing = Number(size.down === 2);
  const fitting = Math.floor((room + spacing) / size.down) - 1;
  const rowsInSight = Math.max(1, Math.min(table.guesses, fitting));
  const lines = Math.min(room, (Math.min(rowsInSight, rowsToShow) + 1) * size.down + spacing);
  const x = (window.columns - columns - (isBeside ? beside + GAP : 0) + 1) >> 1;
  const y = isBeside ? (room - lines) >> 1 : 0;
  const top = Math.max(Number(!review), Math.min(y, (window.rows - PANEL_LINES) >> 1));
  // The panel is on the left, so that a message at its foot stands just above the prompt.
  const panel = isBeside
    ? { x, y: top, columns: beside, rows: window.rows - top }
    : { x: 1, y: lines, columns: window.columns - 1, rows: window.rows - lines };
  const tray = { x: isBeside ? x + beside + GAP : x, y, columns, rows: lines };
  return { size, markWidth, tray, rowsInSight, pegsAt, replyAt, verdictAt, panel, isBeside };
}
