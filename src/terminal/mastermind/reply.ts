// A reply as the board draws it. Each mark has a sign of its own, so colour is never the only signal.
import { oneLine } from '../../core/text.js';
import { allMarksOf, hasTiles, shadeOfTile } from '../../mastermind/game/marks.js';
import type { BoardInfo, RowView } from '../../mastermind/game/view.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Span } from '../grid.js';
import { cutTo, padded } from '../layout.js';
import { GREY, WOOD } from '../paint.js';
import { centred } from '../tiles.js';

export const MARK_SIGNS: Readonly<Record<Mark, string>> = { exact: '●', partial: '○', none: '·' };
const WORD_COLUMNS = 16;
/** More marks than this are counted, and not drawn one by one. */
const MAX_MARKS_DRAWN = 8;
const COUNT_COLUMNS = 10;

export function columnsForReply(table: BoardInfo, markWidth: number): number {
  const { marks, pegs } = table;
  if (!marks) return WORD_COLUMNS - 2 * (3 - markWidth);
  if (hasTiles(table)) return pegs;
  if (pegs > MAX_MARKS_DRAWN) return marks === 'beside' ? COUNT_COLUMNS : pegs + 2;
  return pegs * (markWidth + 1) + 1;
}

/** Marks lie in a pocket of light wood, on which black and white both show. */
export function markSpan(mark: Mark | ExtraMark, table: BoardInfo, width: number): Span {
  if (mark === 'none') return [centred(MARK_SIGNS.none, width), { fill: WOOD }];
  const { exact = '#000000', partial = '#ffffff' } = table.markShades;
  const [sign, shade] =
    typeof mark === 'string'
      ? [MARK_SIGNS[mark], hasTiles(table) ? shadeOfTile(mark, table) : { exact, partial }[mark]]
      : [mark.sign, mark.hex];
  // A wide mark is a block of its shade. A bright sign on a black one would read as a white mark.
  return [
    centred(sign, width),
    width > 1 ? { fill: shade, ink: GREY } : { fill: WOOD, ink: shade, bold: true },
  ];
}

export function replySpans(row: RowView, table: BoardInfo, markWidth: number): Span[] {
  const columns = columnsForReply(table, markWidth);
  if (!row.marks)
    return [
      [padded(` ${cutTo(oneLine(row.reply), columns - 1)}`, columns), { fill: WOOD, bold: true }],
    ];
  const marks = allMarksOf(row);
  // The tiles have the shades, so these are only their signs.
  if (hasTiles(table))
    return [
      [marks.map((mark) => (typeof mark === 'string' ? MARK_SIGNS[mark] : mark.sign)).join('')],
    ];
  const gap: Span = [' ', { fill: WOOD }];
  if (table.pegs <= MAX_MARKS_DRAWN)
    return [gap, ...marks.flatMap((mark) => [markSpan(mark, table, markWidth), gap])];
  if (table.marks !== 'beside') return [gap, ...marks.map((mark) => markSpan(mark, table, 1)), gap];
  return (['exact', 'partial'] as const).flatMap((kind): Span[] => [
    gap,
    markSpan(kind, table, 1),
    [String(marks.filter((mark) => mark === kind).length).padEnd(3), { fill: WOOD }],
  ]);
}
