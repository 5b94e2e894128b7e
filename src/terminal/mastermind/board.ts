import { range, repeated } from '../../core/lists.js';
import { printable } from '../../core/text.js';
import { type Draft, slotAtCursor } from '../../mastermind/game/draft.js';
import { allMarksOf } from '../../mastermind/game/marks.js';
import type { MastermindView, Table } from '../../mastermind/game/view.js';
import { explainReview, weakestRow } from '../../mastermind/review/wording.js';
import type { Code } from '../../parts/code.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';
import { padded, sideBySide, widest, widthOf, wrap } from '../layout.js';
import type { Paint } from '../paint.js';
import type { Canvas } from '../presenter.js';
import { drawPalette, drawPanel } from './panel.js';
import { type Cell, PegPainter, ROW_HEIGHTS, STYLES, type Style } from './pegs.js';
import { drawReview } from './review.js';

/** The frame's three rules. */
const RULE_LINES = 3;
const MIN_PANEL_COLUMNS = 28;
const MAX_PANEL_COLUMNS = 64;
const WORDS_COLUMNS = 32;
const GAP = 2;

interface Frame {
  readonly lines: string[];
  /** For each row that shows, its index and the line of its pegs. */
  readonly rows: readonly (readonly [index: number, line: number])[];
}

/** The board, with the review or the palette and the rules beside it, or the palette alone below. */
export function drawBoard(
  view: MastermindView,
  draft: Draft | undefined,
  canvas: Canvas,
  wording: Wording,
): string[] {
  const board = drawWithPanel(view, draft, canvas, wording);
  if (!view.review) return board;
  // The review's key takes only lines that no played row needs, and skips a column that is left out.
  const hasLoss = board.some((line) => line.includes(wording.say('columnLost')));
  const sentences = explainReview(view.review, wording);
  const room = canvas.rows - (view.rows.length + 1 + RULE_LINES);
  const key =
    [...(hasLoss ? [sentences.join(' ')] : []), sentences[0]!]
      .map((text) => wrap(printable(text), canvas.columns - 2))
      .find(({ length }) => length <= room) ?? [];
  return [
    ...drawWithPanel(view, draft, { ...canvas, rows: canvas.rows - key.length }, wording),
    ...key.map((line) => ` ${canvas.paint.faint(line)}`),
  ];
}

function drawWithPanel(
  view: MastermindView,
  draft: Draft | undefined,
  canvas: Canvas,
  wording: Wording,
): string[] {
  const { columns, rows, paint } = canvas;
  const frameIn = (style: Style, room: number): Frame =>
    drawFrame(view, draft, new PegPainter(view.table, paint, style), room, paint, wording);
  const widthIn = (style: Style): number => widest(frameIn(style, rows).lines);
  const isTallEnough = (style: Style): boolean =>
    ROW_HEIGHTS[style] * (view.table.guesses + 1) + RULE_LINES <= rows;
  const suits = (style: Style): boolean =>
    ROW_HEIGHTS[style] === 1
      ? widthIn(style) < columns
      : isTallEnough(style) && widthIn(style) + GAP + MIN_PANEL_COLUMNS < columns;
  const style = STYLES.find(suits) ?? 'bare';
  const frame = frameIn(style, rows);
  const free = columns - widest(frame.lines) - GAP - 1;
  const review = view.review && drawReview(view.review, frame.rows, free, paint, wording);
  if (review) return sideBySide(frame.lines, review, GAP);
  const hasRoomForWords =
    style === 'large' && view.table.marks && free >= MIN_PANEL_COLUMNS + 2 * WORDS_COLUMNS;
  const board = hasRoomForWords
    ? sideBySide(frame.lines, drawReplies(view, frame), GAP)
    : frame.lines;
  const room = Math.min(MAX_PANEL_COLUMNS, hasRoomForWords ? free - WORDS_COLUMNS - GAP : free);
  if (room >= MIN_PANEL_COLUMNS)
    return sideBySide(board, drawPanel(view, { ...canvas, columns: room }, wording), GAP);
  const below = drawPalette(
    view,
    { ...canvas, columns: columns - 2, rows: rows > 12 ? 2 : 1 },
    wording,
  );
  return [...frameIn(style, rows - below.length).lines, ...below.map((line) => ` ${line}`)];
}

/** Each reply in words, on the two lines from its row's pegs down. */
function drawReplies({ rows }: MastermindView, frame: Frame): string[] {
  const lines = frame.lines.map(() => '');
  for (const [index, line] of frame.rows) {
    wrap(printable(rows[index]?.reply ?? ''), WORDS_COLUMNS)
      .slice(0, 2)
      .forEach((words, offset) => (lines[line + offset] = words));
  }
  return lines.map((words) => padded(words, WORDS_COLUMNS));
}

/** Shows as many rows as fit `room` lines, ending with the one being played. */
function drawFrame(
  view: MastermindView,
  draft: Draft | undefined,
  painter: PegPainter,
  room: number,
  paint: Paint,
  wording: Wording,
): Frame {
  const { table, rows, pending, secret, ending, misScored } = view;
  const height = ROW_HEIGHTS[painter.style];
  const shown = Math.max(1, Math.min(Math.floor((room - RULE_LINES) / height) - 1, table.guesses));
  const latest = Math.max(0, Math.min(table.guesses, rows.length + (ending ? 0 : 1)) - shown);
  // A review talks about its weakest row.
  const first = Math.min(latest, (view.review && weakestRow(view.review)) ?? latest);
  const later = table.guesses - first - shown;
  const digits = String(table.guesses).length;
  const middle = (height - 1) >> 1;
  const noMarks =
    table.marks === 'beside'
      ? ' '.repeat(widthOf(painter.marks(repeated<Mark>('none', table.pegs))))
      : '';
  const compose = (label: string, cells: readonly Cell[], reply: string): string[] =>
    painter
      .row(cells)
      .map((pegs, line) =>
        line === middle ? `${label} ${pegs} ${reply}` : `${' '.repeat(digits + 2)}${pegs}`,
      );

  const drawRow = (index: number): string[] => {
    const row = rows[index];
    const isNext = index === rows.length && !ending;
    const number = `${misScored.includes(index + 1) ? '✗' : isNext ? '›' : ' '}${String(index + 1).padStart(digits)}`;
    const label = isNext ? paint.bold(number) : paint.faint(number);
    if (!row)
      return compose(
        label,
        cellsOf(isNext ? pending?.code : undefined, isNext ? draft : undefined, table),
        noMarks,
      );
    const cells = row.code.map((colour, at) => ({
      colour,
      mark: table.marks === 'on pegs' ? row.marks?.[at] : undefined,
    }));
    const marks = table.marks === 'beside' && row.marks ? painter.marks(allMarksOf(row)) : '';
    return compose(label, cells, row.marks ? marks : printable(row.reply.replaceAll('\n', ' ')));
  };
  const top = compose(
    ' '.repeat(digits + 1),
    (secret?.code ?? repeated('covered' as const, table.pegs)).map((colour) => ({ colour })),
    '',
  );
  const body = range(shown).flatMap((offset) => drawRow(first + offset));
  const width = widest([...top, ...body]) + 1;
  const rule = (left: string, right: string, note: string = ''): string =>
    paint.faint(` ${left}${note.padEnd(width, '─').slice(0, width)}${right}`);
  const boxed = (line: string): string =>
    ` ${paint.faint('│')}${padded(line, width)}${paint.faint('│')}`;
  return {
    lines: [
      rule('╭', '╮'),
      ...top.map(boxed),
      rule('├', '┤', first > 0 ? ` ▲ ${wording.say('moreAbove', { count: first })} ` : ''),
      ...body.map(boxed),
      rule('╰', '╯', later > 0 ? ` ▼ ${wording.say('moreBelow', { count: later })} ` : ''),
    ],
    rows: range(shown).map(
      (offset) => [first + offset, 2 + (offset + 1) * height + middle] as const,
    ),
  };
}

function cellsOf(code: Code | undefined, draft: Draft | undefined, { pegs }: Table): Cell[] {
  if (!draft) return (code ?? repeated(null, pegs)).map((colour) => ({ colour }));
  return draft.slots.map((colour, slot) => ({
    colour,
    hasCursor: slot === slotAtCursor(draft),
    isHeld: draft.held.includes(slot),
  }));
}
