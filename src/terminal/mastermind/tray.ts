// Draws the tray: the secret, the rows, and beside them a rail of light wood for the replies.
import { range, repeated } from '../../core/lists.js';
import { type Draft, slotAtCursor } from '../../mastermind/game/draft.js';
import { allMarksOf, hasTiles, shadeOfTile } from '../../mastermind/game/marks.js';
import type { MastermindView, RowView } from '../../mastermind/game/view.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';
import { paragraph } from '../grid.js';
import { cutTo, widthOf } from '../layout.js';
import { BOLD, FAINT, GREY, IVORY, WOOD } from '../paint.js';
import type { Canvas } from '../presenter.js';
import { type Tile, drawTiles } from '../tiles.js';
import { type Arrangement, labelOfPeg } from './arrangement.js';
import { noteOn } from './legend.js';
import { hasMarkPegs, markTile, writtenReply } from './reply.js';
import { verdictSpan } from './review.js';

const SHADES = { tray: '#503521', secret: '#392516', lit: '#6d4b30' };

export class TrayDrawing {
  constructor(
    private readonly view: MastermindView,
    private readonly layout: Arrangement,
    private readonly canvas: Canvas,
    private readonly wording: Wording,
  ) {}

  /** `selected` holds the indices of the rows that a review or a step is about. */
  draw(draft: Draft | undefined, selected: readonly number[]): void {
    const { table, rows, ending } = this.view;
    const { tray, rail, size, secretAt, rowsShown } = this.layout;
    const { grid, hasColours } = this.canvas;
    const inPlay = Math.min(table.guesses, rows.length + Number(!ending));
    const first = Math.min(Math.max(0, inPlay - rowsShown), ...selected);
    grid.paint(tray, SHADES.tray);
    grid.paint({ ...tray, ...rail }, WOOD);
    this.drawSecret(first);
    for (const at of range(rowsShown)) {
      const [index, y] = [first + at, secretAt + (at + 1) * size.down];
      this.drawRow(index, y, index === rows.length ? draft : undefined, selected.includes(index));
      this.drawReply(index, y);
    }
    for (const line of range(hasColours ? 0 : tray.rows))
      for (const x of [tray.x - 1, tray.x + tray.columns - 1]) grid.write(x, tray.y + line, ['│']);
  }

  private drawSecret(rowsAbove: number): void {
    const { table, secret, ending } = this.view;
    const { tray, rail, size, pegsAt, secretAt: y } = this.layout;
    const { grid } = this.canvas;
    grid.paint({ ...tray, rows: y + size.rim + 1 - tray.y }, SHADES.secret);
    const tiles = secret?.code.map((colour) => this.peg(colour, ending?.won ? 'exact' : undefined));
    const covered = repeated({ label: '?', fill: WOOD }, table.pegs);
    drawTiles(this.canvas, { x: pegsAt, y }, size, tiles ?? covered);
    if (rowsAbove === 0) return;
    const above = `▲ ${this.wording.say('moreAbove', { count: rowsAbove })}`;
    grid.write(rail.x, y, [widthOf(above) <= rail.columns ? above : `▲ ${rowsAbove}`]);
  }

  private drawRow(index: number, y: number, draft: Draft | undefined, isSelected: boolean): void {
    const { rows, table, pending, ending, misScored } = this.view;
    const { tray, rail, pegsAt, size } = this.layout;
    const { grid, typed } = this.canvas;
    const row = rows[index];
    const isActive = index === rows.length && !ending;
    const band = { x: tray.x, y: y - size.rim, columns: rail.x - tray.x, rows: 2 * size.rim + 1 };
    if (isActive || isSelected) grid.paint(band, SHADES.lit);
    const number = misScored.includes(index + 1) ? '✗' : String(index + 1);
    const label = (isSelected ? '›' : ' ') + number.padStart(pegsAt - tray.x - 2);
    grid.write(tray.x, y, [label, row || isActive ? BOLD : FAINT]);

    const slots = row?.code ?? draft?.slots ?? (isActive ? pending?.code : undefined) ?? [];
    const tiles = range(table.pegs).map((slot) => ({
      ...this.peg(slots[slot], row?.marks?.[slot], row && !ending),
      hasCursor: draft && typed !== undefined && slot === slotAtCursor(draft),
    }));
    drawTiles(this.canvas, { x: pegsAt, y }, size, tiles);
    // The arrow of a held peg stands on its rim, or else after its label.
    const arrowAt = pegsAt + (size.rim ? size.width >> 1 : Math.max(1, size.width - 1));
    for (const slot of draft?.held ?? [])
      grid.write(arrowAt + slot * (size.width + 1), y - size.rim, ['↓', BOLD]);
  }

  private drawReply(index: number, y: number): void {
    const { table, review, rows } = this.view;
    const { rail, markWidth: width, size } = this.layout;
    const { grid } = this.canvas;
    const row: RowView | undefined = rows[index];
    if (hasMarkPegs(table) && (!row || row.marks)) {
      const marks = row ? allMarksOf(row) : repeated<Mark>('none', table.pegs);
      const tiles = marks.map((mark) => markTile(mark, table, width));
      drawTiles(this.canvas, { x: rail.x + 1, y }, { ...size, width }, tiles);
    } else if (row) {
      const text = writtenReply(row, table);
      const columns = rail.columns - 1;
      const fits = paragraph(text, columns).length <= 2 * size.rim + 1;
      const lines = paragraph(fits ? text : cutTo(text, columns), columns, BOLD);
      grid.writeLines({ x: rail.x + 1, y: y - (lines.length >> 1) }, lines);
    }
    // A reply that the window cuts off must not pass for a whole one.
    if (row && rail.x + rail.columns - 1 > grid.columns) grid.write(grid.columns - 1, y, ['…']);
    if (review?.[index])
      grid.write(rail.x + rail.columns + 1, y, verdictSpan(review[index], this.wording));
  }

  /** With its note, a peg that is crossed out fades, and one that is certain gets a tick. */
  private peg(colour: number | null | undefined, mark?: Mark, withNote: boolean = false): Tile {
    const { table, notes } = this.view;
    if (typeof colour !== 'number') return { label: '•', ink: WOOD };
    const { width, rim } = this.layout.size;
    const face = table.faces[colour]!;
    const label = labelOfPeg(face, width - 2 * rim);
    const note = (withNote && noteOn(colour, notes)) || '';
    const shade = mark && hasTiles(table) ? shadeOfTile(mark, table) : (face.hex ?? IVORY);
    return {
      label: widthOf(label + note) <= width ? label + note : label,
      fill: note === '✗' ? GREY : shade,
    };
  }
}
