import type { Draft } from '../../mastermind/game/draft.js';
import { describeSetting } from '../../mastermind/game/marks.js';
import type { MastermindView } from '../../mastermind/game/view.js';
import type { Wording } from '../../wording/wording.js';
import { finishLines } from '../finish.js';
import { type Span, paragraph } from '../grid.js';
import { widest, wrapAll } from '../layout.js';
import { BOLD } from '../paint.js';
import type { Canvas } from '../presenter.js';
import { drawMessages } from '../tiles.js';
import { arrange } from './arrangement.js';
import { type Cell, type Room, legendLines, notesLines } from './legend.js';
import { reviewLines, verdictSpan } from './review.js';
import { TrayDrawing } from './tray.js';

/** Where the player's cursors are. */
export interface Cursors {
  readonly draft?: Draft;
  /** The row of the review, or the step of the solution, that is being looked at. */
  readonly selected?: number;
  readonly cell?: Cell;
}

/** Below the tray, the most lines that a review or a finish may take from it. */
const MAX_LINES_BELOW = 10;

/** Draws one picture of the board: the tray, and the panel that explains it. */
export function drawBoard(
  view: MastermindView,
  cursors: Cursors,
  canvas: Canvas,
  wording: Wording,
): void {
  const { grid } = canvas;
  const { selected, draft } = cursors;
  const messagesIn = (columns: number): string[] => wrapAll(canvas.messages ?? [], columns);
  const linesIn = (room: Room): Span[][] => panelLines(view, cursors, room, canvas, wording);

  // Below the tray, a review leaves a line for the secret, one for each row and one for messages.
  const spare = view.review ? grid.rows - view.rows.length - 2 : Infinity;
  const { length } = messagesIn(grid.columns - 1);
  const most = Math.min(MAX_LINES_BELOW, spare) - length;
  const below = linesIn({ columns: grid.columns - 1, rows: most, isBeside: false });
  const verdicts = (view.review ?? []).map((row) => `${verdictSpan(row, wording)[0]} `);
  // A line for messages is always kept, so that a short one does not move the board.
  const linesBelow = below.length + Math.max(1, length);
  const layout = arrange(view, grid, { linesBelow, verdictColumns: widest(verdicts) });
  const step = selected === undefined ? undefined : view.solution?.[selected];
  const rows = step?.rows.map((row) => row - 1) ?? (selected === undefined ? [] : [selected]);
  new TrayDrawing(view, layout, canvas, wording).draw(draft, rows);

  const { panel, isBeside } = layout;
  const messages = messagesIn(panel.columns);
  const free = panel.rows - messages.length - Number(isBeside && messages.length > 0);
  const lines = linesIn({ columns: panel.columns, rows: free, isBeside });
  const withIntro = [...lines, [], ...paragraph(introOf(view, wording), panel.columns)];
  grid.writeLines(panel, withIntro.length + messages.length <= panel.rows ? withIntro : lines);
  drawMessages(grid, panel, messages);
}

function panelLines(
  view: MastermindView,
  { selected, cell }: Cursors,
  room: Room,
  { hasColours, finish }: Canvas,
  wording: Wording,
): Span[][] {
  const { ending, solution } = view;
  const look = { ...room, hasColours, cell };
  if (selected === undefined)
    return ending ? finishLines(ending, finish, room, wording) : legendLines(view, look, wording);
  if (!solution) return reviewLines(view, selected, room, wording);
  const { notes, text } = solution[selected]!;
  const title = wording.say('stepNumber', { number: selected + 1, count: solution.length });
  const words = [...paragraph(title, room.columns, BOLD), ...paragraph(text, room.columns)];
  // The notes come first, so that they stay in place from step to step.
  const known = notesLines(
    { ...view, notes },
    { ...look, rows: room.rows - words.length - 1 },
    wording,
  );
  return [...known, ...(room.isBeside ? [[]] : []), ...words];
}

/** How to play, in a few lines, until the first row. */
function introOf(view: MastermindView, wording: Wording): string {
  const { rows, table, phase, ending, pending } = view;
  if (rows.length > 0 || ending || pending) return '';
  if (phase === 'computer') return wording.say('computerIsBreaking');
  const task = phase === 'secret' ? describeSetting(view, wording) : table.instructions[0];
  return `${task} ${wording.say('howToType', { example: table.example })}\n${wording.say('helpHasRest')}`;
}
