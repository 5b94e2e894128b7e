// A reply as the board draws it. Each mark has a sign of its own, so colour is never the only signal.
import { oneLine } from '../../core/text.js';
import { allMarksOf, hasTiles, shadeOfTile } from '../../mastermind/game/marks.js';
import type { BoardInfo, RowView } from '../../mastermind/game/view.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import { GREY, WOOD } from '../paint.js';
import type { Tile } from '../tiles.js';

export const MARK_SIGNS: Readonly<Record<Mark, string>> = { exact: '●', partial: '○', none: '·' };
const MAX_MARK_PEGS = 8;
const COUNT_COLUMNS = 10;

/** If not, the reply is written: in its own words, as counts, or as a sign for each peg. */
export function hasMarkPegs(table: BoardInfo): boolean {
  return table.marks !== undefined && !hasTiles(table) && table.pegs <= MAX_MARK_PEGS;
}

/** With a margin on each side. Words get as much room as four marks would. */
export function columnsForReply(table: BoardInfo, markWidth: number): number {
  if (hasMarkPegs(table)) return table.pegs * (markWidth + 1) + 1;
  if (!table.marks) return 2 * markWidth + 10;
  return 2 + (table.marks === 'beside' ? COUNT_COLUMNS : table.pegs);
}

export function markTile(mark: Mark | ExtraMark, table: BoardInfo, width: number): Tile {
  if (mark === 'none') return { label: MARK_SIGNS.none, ink: '#000000' };
  const { exact = '#000000', partial = '#ffffff' } = table.markShades;
  const [label, shade] =
    typeof mark === 'string'
      ? [MARK_SIGNS[mark], hasTiles(table) ? shadeOfTile(mark, table) : { exact, partial }[mark]]
      : [mark.sign, mark.hex];
  // A bright sign on a black peg would read as a white mark.
  return width > 1 ? { label, fill: shade, ink: GREY } : { label, fill: WOOD, ink: shade };
}

export function writtenReply(row: RowView, table: BoardInfo): string {
  if (!row.marks) return oneLine(row.reply);
  const signs = allMarksOf(row).map((mark) => markTile(mark, table, 1).label);
  if (table.marks !== 'beside') return signs.join('');
  return [...new Set([MARK_SIGNS.exact, MARK_SIGNS.partial, ...signs])]
    .filter((sign) => sign !== MARK_SIGNS.none)
    .map((sign) => `${sign} ${signs.filter((other) => other === sign).length}`)
    .join(' ');
}
