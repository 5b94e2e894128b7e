import type { Draft } from '../../mastermind/game/draft.js';
import type { MastermindView, Notes } from '../../mastermind/game/view.js';
import type { Wording } from '../../wording/wording.js';
import { finishLines } from '../finish.js';
import { type Size, type Span, paragraph, widthOfSpans } from '../grid.js';
import { wrapAll } from '../layout.js';
import { BOLD } from '../paint.js';
import type { Canvas } from '../presenter.js';
import { drawMessages } from '../tiles.js';
import { arrange } from './arrangement.js';
import { type Cell, legendLines } from './legend.js';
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
  const linesIn = (room: Size, isBeside: boolean): Span[][] => {
    const messages = wrapAll(canvas.messages ?? [], room.columns);
    const free = {
      columns: room.columns,
      rows: room.rows - messages.length - Number(isBeside && messages.length > 0),
    };
    return panelLines(view, cursors, free, isBeside, canvas, wording);
  };

  // A review's charts leave a line for the secret, one for each row and one for messages.
  const spare = view.review ? grid.rows - view.rows.length - 2 : Infinity;
  const below = { columns: grid.columns - 1, rows: Math.min(MAX_LINES_BELOW, spare) };
  const messagesBelow = wrapAll(canvas.messages ?? [], below.columns).length;
  // A line for messages is always kept, so that a short one does not move the board.
  const linesBelow = linesIn(below, false).length + Math.max(1, messagesBelow);
  const verdictColumns = Math.max(
    0,
    ...(view.review ?? []).map((row) => widthOfSpans([verdictSpan(row, wording)]) + 1),
  );
  const layout = arrange(view, grid, { linesBelow, verdictColumns });
  const { panel, isBeside } = layout;
  const step = selected === undefined ? undefined : view.solution?.[selected];
  const rows = step?.rows.map((row) => row - 1) ?? (selected === undefined ? [] : [selected]);
  new TrayDrawing(view, layout, { draft, selected: rows }, canvas, wording).draw();

  const lines = linesIn(panel, isBeside);
  const messages = wrapAll(canvas.messages ?? [], panel.columns);
  const intro = paragraph(introOf(view, wording), panel.columns);
  const hasRoom = lines.length + intro.length + messages.length < panel.rows;
  grid.writeLines(panel, hasRoom ? [...lines, [], ...intro] : lines);
  drawMessages(grid, panel, messages);
}

function panelLines(
  view: MastermindView,
  { selected, cell }: Cursors,
  room: Size,
  isBeside: boolean,
  { hasColours, finish }: Canvas,
  wording: Wording,
): Span[][] {
  const { ending, solution, notes } = view;
  const legend = (shown: Notes, lines: number): Span[][] =>
    legendLines(
      { ...view, notes: shown },
      { ...room, rows: lines },
      { isBeside, hasColours, cell },
      wording,
    );
  if (solution && selected !== undefined) {
    const step = solution[selected]!;
    const title = wording.say('stepNumber', { number: selected + 1, count: solution.length });
    const text = [...paragraph(title, room.columns, BOLD), ...paragraph(step.text, room.columns)];
    // The notes come first, so that they stay in place from step to step.
    return [...legend(step.notes, 0), ...(isBeside ? [[]] : []), ...text];
  }
  if (selected !== undefined) return reviewLines(view, selected, room, wording);
  return ending ? finishLines(ending, finish, room, wording) : legend(notes, room.rows);
}

/** How to play, in a few lines, until the first row. */
function introOf(
  { rows, table, seats, phase, names, ending, pending }: MastermindView,
  wording: Wording,
): string {
  if (rows.length > 0 || ending || pending) return '';
  if (phase === 'computer') return wording.say('computerIsBreaking');
  const task =
    phase === 'secret'
      ? wording.say(seats.breaker === 'human' ? 'pegsStayCovered' : 'computerWillBreak', {
          name: names.maker,
        })
      : table.instructions[0];
  return `${task} ${wording.say('howToType', { example: table.example })}\n${wording.say('helpHasRest')}`;
}
