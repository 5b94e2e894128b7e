// Marks, and what explains a board: the palette or keyboard, and the key to the marks.
import { range, sum } from '../../core/lists.js';
import { rgbOf } from '../../core/shade.js';
import {
  type Note,
  bestMarkOf,
  describeRemaining,
  extraKindsIn,
  hasTiles,
  noteOf,
  shadeOfTile,
} from '../../mastermind/game/marks.js';
import type { BoardInfo, MastermindView } from '../../mastermind/game/view.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import { hexOfName } from '../../parts/peg/palette.js';
import type { Wording } from '../../wording/wording.js';
import { type Span, widthOfSpans } from '../grid.js';
import { widthOf, wrap } from '../layout.js';
import { BOLD, FAINT, IVORY, WOOD } from '../paint.js';
import { type Keycap, keyboardLines } from '../tiles.js';

const SIGNS: Readonly<Record<Mark, string>> = { exact: '●', partial: '○', none: '·' };
const NOTE_SIGNS: Readonly<Record<Note, string>> = { crossed: '✗', certain: '✓' };

/** Marks stand on a strip of dark wood, because the terminal's own background may be black or white. */
function needsStrip(table: BoardInfo): boolean {
  const shades = Object.values(table.markShades);
  return (
    !hasTiles(table) || shades.includes(hexOfName('black')!) || shades.includes(hexOfName('white')!)
  );
}

/** As dark as the darkest mark allows, so that a white one stands out. */
function stripFor({ markShades: { exact = '#000000', partial = '#ffffff' } }: BoardInfo): string {
  return [exact, partial].some((shade) => Math.max(...rgbOf(shade)) < 0xa0) ? '#876240' : '#3a2a1a';
}

/** Each mark has a sign of its own, so colour is never the only signal. */
function markSpan(mark: Mark | ExtraMark, table: BoardInfo, after: string): Span {
  if (typeof mark !== 'string')
    return [mark.sign + after, { fill: stripFor(table), ink: mark.hex, bold: true }];
  if (!needsStrip(table))
    return [SIGNS[mark] + after, { ink: shadeOfTile(mark, table), bold: true }];
  const { exact = '#000000', partial = '#ffffff' } = table.markShades;
  const ink = { exact, partial, none: WOOD }[mark];
  return [SIGNS[mark] + after, { fill: stripFor(table), ink, bold: mark === 'partial' }];
}

/** A row's marks: spaced out, close together, or in the narrowest room as counts. */
export function marksLine(
  marks: readonly (Mark | ExtraMark)[],
  table: BoardInfo,
  columns: number,
): Span[] {
  const margin: Span = needsStrip(table) ? [' ', { fill: stripFor(table) }] : [' '];
  if (2 * marks.length + 1 <= columns)
    return [margin, ...marks.map((mark) => markSpan(mark, table, ' '))];
  if (marks.length + 2 <= columns || table.marks !== 'beside')
    return [margin, ...marks.map((mark) => markSpan(mark, table, '')), margin];
  return (['exact', 'partial'] as const).map((kind) =>
    markSpan(kind, table, String(marks.filter((mark) => mark === kind).length).padEnd(3)),
  );
}

export function legendLines(
  view: MastermindView,
  columns: number,
  hasColours: boolean,
  wording: Wording,
): Span[][] {
  const { table, rows, remaining } = view;
  const kinds = [...(table.marks ? (['exact', 'partial'] as const) : []), ...extraKindsIn(rows)];
  const keys = kinds.map((mark): Span[] => [
    ...marksLine([mark], table, 3),
    [` ${typeof mark === 'string' ? table.feedbackLabels[mark] : mark.label}  `, FAINT],
  ]);
  const count = remaining ? describeRemaining(remaining, wording) : '';
  const palette =
    table.noun === 'letter'
      ? keyboard(view, columns, hasColours, wording)
      : paletteLines(view, columns);
  const key = keys.flat();
  if (columns < 50) {
    const counted = count ? wrap(count, columns).map((line): Span[] => [[line, BOLD]]) : [];
    return [...palette, [], ...(widthOfSpans(key) - 2 <= columns ? [key] : keys), ...counted];
  }
  const fits = widthOfSpans(key) + widthOf(count) <= columns;
  return [...palette, [...(fits ? key : []), [count, BOLD]]];
}

export function noteOn(colour: number, { notes }: MastermindView): string | undefined {
  const note = noteOf(colour, notes);
  return note && NOTE_SIGNS[note];
}

function keyboard(
  view: MastermindView,
  columns: number,
  hasColours: boolean,
  wording: Wording,
): Span[][] {
  const keys = view.table.faces.map(({ key: letter }, colour): Keycap => {
    const [note, mark] = [noteOn(colour, view), bestMarkOf(colour, view)];
    return note || !mark
      ? { letter, sign: note }
      : { letter, fill: shadeOfTile(mark, view.table), sign: SIGNS[mark] };
  });
  return keyboardLines(keys, columns, hasColours, wording);
}

/** With their names, if those take few lines. */
function paletteLines(view: MastermindView, columns: number): Span[][] {
  const { faces } = view.table;
  const linesOf = (withNames: boolean): Span[][] => {
    const entries = faces.map(({ name, key, symbol, hex = IVORY }, colour): Span[] => {
      const note = noteOn(colour, view);
      const isNamed = withNames && name !== key && name !== symbol;
      return [
        [
          ` ${symbol && symbol !== key ? symbol : ''}${key} `,
          note === '✗' ? FAINT : { fill: hex, bold: true },
        ],
        [isNamed ? ` ${name}` : '', { struck: note === '✗' }],
        [note ?? ' ', BOLD],
      ];
    });
    const width = Math.max(...entries.map(widthOfSpans)) + Number(withNames);
    if (sum(entries.map(widthOfSpans)) + entries.length <= columns)
      return [entries.flatMap((entry) => [...entry, [' ']])];
    // As many on each line, so that none is left alone on the last.
    const lines = Math.ceil(faces.length / Math.max(1, Math.floor(columns / width)));
    const perLine = Math.ceil(faces.length / lines);
    const inColumn = (entry: Span[] = []): Span[] => [
      ...entry,
      [' '.repeat(width - widthOfSpans(entry))],
    ];
    return range(lines).map((line) =>
      range(perLine).flatMap((at) => inColumn(entries[line * perLine + at])),
    );
  };
  const named = linesOf(true);
  return named.length <= (columns < 50 ? 3 : 1) ? named : linesOf(false);
}
