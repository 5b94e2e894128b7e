import { range, repeated } from '../../core/lists.js';
import { printable } from '../../core/text.js';
import type { MastermindView } from '../../game/mastermind/view.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';
import { flow, padded, sideBySide, widest, widthOf, wrap } from '../layout.js';
import type { Canvas } from '../presenter.js';
import { PegPainter, type Spacing } from './pegs.js';

/** The frame's three rules, and the secret's row. */
const FRAME_ROWS = 4;
const MIN_PANEL_COLUMNS = 30;
const GAP = 3;

/** The board, with the palette and the rules beside it, or the palette alone below it. */
export function drawBoard(view: MastermindView, canvas: Canvas, wording: Wording): string[] {
  const { columns, rows, paint } = canvas;
  const spacings: Spacing[] = ['wide', 'close'];
  const widthWith = (each: Spacing): number =>
    widest(drawFrame(view, canvas, each, view.table.guesses, wording));
  const spacing = spacings.find((each) => widthWith(each) < columns) ?? 'bare';
  const painter = new PegPainter(view.table, paint, 'wide');
  const panelColumns = columns - widthWith(spacing) - GAP - 1;
  if (panelColumns >= MIN_PANEL_COLUMNS) {
    const palette = drawPalette(view, painter, panelColumns, rows - 4);
    const rules = view.table.instructions.flatMap((line) => wrap(printable(line), panelColumns));
    const panel = [
      '',
      ...palette,
      '',
      ...drawKey(view, painter, panelColumns),
      ...rules.map((line) => paint.faint(line)),
    ];
    return sideBySide(
      drawFrame(view, canvas, spacing, rows - FRAME_ROWS, wording),
      panel.slice(0, rows),
      GAP,
    );
  }
  const below = [
    ...drawPalette(view, painter, columns - 2, 2),
    ...drawKey(view, painter, columns - 2),
  ];
  const frame = drawFrame(view, canvas, spacing, rows - FRAME_ROWS - below.length, wording);
  return [...frame, ...below.map((line) => ` ${line}`)];
}

/** With names if they fit the rows, else the pegs alone. A key shows unless the peg is its key. */
function drawPalette(
  { table }: MastermindView,
  painter: PegPainter,
  columns: number,
  rows: number,
): string[] {
  const entries = (named: boolean): string[] =>
    table.faces.map(({ name, key, symbol }, index) => {
      const words = [
        ...(symbol && symbol !== key ? [key] : []),
        ...(named && name !== (symbol ?? key) ? [name] : []),
      ];
      return [painter.peg(index), ...words.map(printable)].join(' ');
    });
  const width = widest(entries(true));
  const named = flow(
    entries(true).map((entry) => padded(entry, width)),
    columns,
    '  ',
  );
  return named.length <= rows ? named : flow(entries(false), columns);
}

function drawKey({ table }: MastermindView, painter: PegPainter, columns: number): string[] {
  if (!table.marks) return [];
  const marks = ['exact', 'partial'] as const;
  return flow(
    marks.map((mark) => `${painter.marks([mark])} ${printable(table.feedbackLabels[mark])}`),
    columns,
    '  ',
  );
}

/** Shows the `room` rows that end just after the one being played. */
function drawFrame(
  view: MastermindView,
  { paint }: Canvas,
  spacing: Spacing,
  room: number,
  wording: Wording,
): string[] {
  const { table, rows, pending, secret, ending } = view;
  const painter = new PegPainter(table, paint, spacing);
  const shown = Math.max(1, Math.min(room, table.guesses));
  const first = Math.max(0, Math.min(table.guesses, rows.length + (ending ? 0 : 1)) - shown);
  const later = table.guesses - first - shown;
  const digits = String(table.guesses).length;
  const noMarks = ' '.repeat(widthOf(painter.marks(repeated<Mark>('none', table.pegs))));

  const drawRow = (index: number): string => {
    const row = rows[index];
    const isNext = index === rows.length && !ending;
    const number = `${isNext ? '›' : ' '}${String(index + 1).padStart(digits)}`;
    const code = row?.code ?? (isNext ? pending?.code : undefined);
    const reply =
      row && (row.marks ? painter.marks(row.marks) : printable(row.reply.replaceAll('\n', ' ')));
    const label = isNext ? paint.bold(number) : paint.faint(number);
    return `${label}  ${code ? painter.row(code) : painter.emptyRow()}  ${reply ?? noMarks}`;
  };
  const top = `${' '.repeat(digits + 3)}${secret ? painter.row(secret.code) : painter.coveredRow()}`;
  const body = range(shown).map((offset) => drawRow(first + offset));
  const width = widest([top, ...body]) + 1;
  const rule = (left: string, right: string, note: string = ''): string =>
    paint.faint(` ${left}${note.padEnd(width, '─').slice(0, width)}${right}`);
  const boxed = (line: string): string =>
    ` ${paint.faint('│')}${padded(line, width)}${paint.faint('│')}`;
  return [
    rule('╭', '╮'),
    boxed(top),
    rule('├', '┤', first > 0 ? ` ▲ ${wording.say('moreAbove', { count: first })} ` : ''),
    ...body.map(boxed),
    rule('╰', '╯', later > 0 ? ` ▼ ${wording.say('moreBelow', { count: later })} ` : ''),
  ];
}
