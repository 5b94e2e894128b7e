// Finds the largest pegs at which every played row fits the window, with the panel beside the tray
// or below it. Empty rows give way first, then the size, and only then the earliest rows.
import type { MastermindView } from '../../mastermind/game/view.js';
import type { Colour } from '../../parts/rules.js';
import type { Area, Size } from '../grid.js';
import { widthOf } from '../layout.js';
import { type TileSize, tileSizesFor } from '../tiles.js';
import { columnsForReply } from './reply.js';

/** With fewer, it would not look like a board. */
const LEAST_ROWS = 4;
const PANEL_COLUMNS = { least: 26, forKeyboard: 30, forReview: 36, most: 48 };
const PANEL_LINES = 21;
const GAP = 2;

interface Look {
  readonly size: TileSize;
  readonly markWidth: number;
  readonly isBeside: boolean;
}

export interface Arrangement extends Look {
  readonly tray: Area;
  readonly rail: Pick<Area, 'x' | 'columns'>;
  readonly panel: Area;
  /** The column of the first peg, and the line of the secret. */
  readonly pegsAt: number;
  readonly secretAt: number;
  readonly rowsShown: number;
}

/** What the words need: the panel's lines if it goes below the tray, and the columns of a review's verdicts. */
interface Needs {
  readonly linesBelow: number;
  readonly verdictColumns: number;
}

export function arrange(view: MastermindView, window: Size, needs: Needs): Arrangement {
  const { table, rows, ending } = view;
  const sizes = tileSizesFor(table.faces.map((face) => labelOfPeg(face, 0)));
  // A mark is at most two columns narrower than a peg. The smallest pegs get the whole width.
  const options = [true, false].flatMap((isBeside) =>
    sizes
      .slice(0, isBeside ? -1 : undefined)
      .flatMap((size) =>
        [3, 2, 1]
          .filter((width) => width <= size.width && width >= Math.min(3, size.width - 2))
          .flatMap((markWidth) => place(view, window, { size, markWidth, isBeside }, needs) ?? []),
      ),
  );
  // If nothing fits, it is drawn for a wider window, and cut off.
  if (options.length === 0) return arrange(view, { ...window, columns: window.columns + 1 }, needs);
  const wanted = Math.max(LEAST_ROWS, rows.length + Number(!ending));
  const most = Math.min(wanted, Math.max(...options.map(({ rowsShown }) => rowsShown)));
  return options.find(({ rowsShown }) => rowsShown >= most)!;
}

/** Where there is room, a peg with a picture also carries the key that types it. */
export function labelOfPeg({ symbol, key }: Colour, width: number): string {
  if (!symbol || symbol === key) return key;
  return widthOf(symbol + key) <= width ? symbol + key : symbol;
}

function place(
  view: MastermindView,
  window: Size,
  look: Look,
  needs: Needs,
): Arrangement | undefined {
  const { table, review, rows, ending } = view;
  const { size, markWidth, isBeside } = look;
  const numberColumns = String(table.guesses).length + 2;
  const rowColumns = numberColumns + table.pegs * (size.width + 1);
  const replyColumns = columnsForReply(table, markWidth);
  const columns = rowColumns + replyColumns + 1 + needs.verdictColumns;
  const beside = Math.min(PANEL_COLUMNS.most, window.columns - columns - GAP - 1);
  const kind = review ? 'forReview' : table.noun === 'letter' ? 'forKeyboard' : 'least';
  if (isBeside ? beside < PANEL_COLUMNS[kind] : columns > window.columns) return undefined;

  const room = window.rows - (isBeside ? 0 : needs.linesBelow);
  const tileLines = 2 * size.rim + 1;
  // Below a finished round, the panel has more use for the lines than an empty row has.
  const rowsToShow = ending && !isBeside ? rows.length : table.guesses;
  const rowsShown = Math.max(1, Math.min(rowsToShow, Math.floor((room - tileLines) / size.down)));
  const used = rowsShown * size.down + tileLines;
  if (used > room && size.down > 1) return undefined;
  // Where the rows have a line between them, there is one above and below them too, if it fits.
  const lines = Math.max(used, Math.min(room, used + 2 * (size.down - tileLines)));
  const x = (window.columns - columns - (isBeside ? beside + GAP : 0) + 1) >> 1;
  const y = isBeside ? (room - lines) >> 1 : 0;
  const top = Math.max(Number(!review), Math.min(y, (window.rows - PANEL_LINES) >> 1));
  // The panel is on the left, so that a message at its foot stands just above the prompt.
  const panel = isBeside
    ? { x, y: top, columns: beside, rows: window.rows - top }
    : { x: 1, y: lines, columns: window.columns - 1, rows: window.rows - lines };
  const tray = { x: isBeside ? x + beside + GAP : x, y, columns, rows: lines };
  const rail = { x: tray.x + rowColumns, columns: replyColumns };
  const secretAt = y + ((lines - used) >> 1) + size.rim;
  return { ...look, tray, rail, panel, pegsAt: tray.x + numberColumns, secretAt, rowsShown };
}
