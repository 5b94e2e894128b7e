import { printable } from '../../core/text.js';
import { bestMarkOf, describeRemaining, extraKindsIn } from '../../mastermind/game/marks.js';
import type { MastermindView } from '../../mastermind/game/view.js';
import type { Wording } from '../../wording/wording.js';
import { flow, padded, wholeRules, widest, wrap } from '../layout.js';
import type { Canvas } from '../presenter.js';
import { PegPainter } from './pegs.js';

/** What stands beside the board: the palette with the player's notes, the marks and the rules. */
export function drawPanel(view: MastermindView, canvas: Canvas, wording: Wording): string[] {
  const { table } = view;
  const { columns, rows, paint } = canvas;
  const painter = new PegPainter(table, paint, 'compact');
  const marks = table.marks ? (['exact', 'partial'] as const) : [];
  const key = marks.map(
    (mark) => `${painter.marks([mark])} ${printable(table.feedbackLabels[mark])}`,
  );
  key.push(
    ...extraKindsIn(view.rows).map((mark) => `${painter.marks([mark])} ${printable(mark.label)}`),
  );
  const panel = [
    '',
    ...drawPalette(view, { ...canvas, rows: rows - 4 }, wording),
    '',
    ...flow(key, columns, '  '),
  ];
  const rules = wholeRules(table.instructions.map(printable), columns, rows - panel.length);
  return [...panel, ...rules.map((line) => paint.faint(line))].slice(0, rows);
}

/** With names if they fit the rows, else the pegs alone. A key shows unless the peg is its key. */
export function drawPalette(
  view: MastermindView,
  { columns, rows, paint }: Canvas,
  wording: Wording,
): string[] {
  const { table, notes, remaining } = view;
  const painter = new PegPainter(table, paint, 'compact');
  const entries = (named: boolean): string[] =>
    table.faces.map(({ name, key, symbol }, index) => {
      const isCrossed = notes.crossed.includes(index);
      const words = [
        ...(symbol && symbol !== key ? [key] : []),
        ...(named && name !== (symbol ?? key) ? [name] : []),
      ];
      const note = isCrossed ? '✗' : notes.certain.includes(index) ? '✓' : ' ';
      return (
        [
          painter.key(index, bestMarkOf(index, view)),
          ...words.map((word) => (isCrossed ? paint.struck(word) : printable(word))),
        ].join(' ') + paint.bold(note)
      );
    });
  const width = widest(entries(true));
  // As many on each line, so that none is left alone on the last.
  const lines = Math.ceil(
    table.faces.length / Math.max(1, Math.floor((columns + 1) / (width + 1))),
  );
  const named = flow(
    entries(true).map((entry) => padded(entry, width)),
    Math.ceil(table.faces.length / lines) * (width + 1),
  );
  const count = remaining
    ? wrap(describeRemaining(remaining, wording), columns).map((line) => paint.bold(line))
    : [];
  return [...(named.length <= rows ? named : flow(entries(false), columns)), ...count];
}
