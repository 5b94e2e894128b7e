import { range, repeated } from '../../core/lists.js';
import { type Draft, slotAtCursor } from '../../mastermind/game/draft.js';
import { hasTiles, shadeOfTile } from '../../mastermind/game/marks.js';
import type { MastermindView } from '../../mastermind/game/view.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';
import { type Span, widthOfSpans } from '../grid.js';
import { widthOf } from '../layout.js';
import { BOLD, FAINT, GREY, IVORY, WOOD } from '../paint.js';
import type { Canvas } from '../presenter.js';
import { type Tile, drawTile, labelLine } from '../tiles.js';
import { type Arrangement, labelOfPeg } from './arrangement.js';
import { noteOn } from './legend.js';
import { columnsForReply, replySpans } from './reply.js';
import { verdictSpan } from './review.js';

const SHADES = { tray: '#503521', secret: '#392516', lit: '#6d4b30', hole: '#2b1b0f' };

/** What the tray shows beside the view. */
export interface Overlay {
  /** The row that is being built. */
  readonly draft?: Draft;
  /** The rows, as indices, that a review or a step is about. */
  readonly selected: readonly number[];
}

/** Draws the secret, the rows and their replies. */
export class TrayDrawing {
  constructor(
    private readonly view: MastermindView,
    private readonly layout: Arrangement,
    private readonly overlay: Overlay,
    private readonly canvas: Canvas,
    private readonly wording: Wording,
  ) {}

  draw(): void {
    const { table, rows, ending } = this.view;
    const { tray, size, rowsInSight } = this.layout;
    const { grid, hasColours } = this.canvas;
    grid.paint(tray, SHADES.tray);
    const latest = Math.max(
      0,
      Math.min(table.guesses, rows.length + Number(!ending)) - rowsInSight,
    );
    const first = Math.min(latest, ...this.overlay.selected);
    // Where there is a line between the rows, a spare one goes above the secret.
    const top =
      tray.y + Number(size.down === 2 && tray.rows % 2 === 1 && tray.rows > 2 * rowsInSight + 1);
    this.drawSecret(top, first);
    for (const at of range(rowsInSight)) {
      const y = top + (at + 1) * size.down;
      if (y < tray.y + tray.rows) this.drawRow(first + at, y);
    }
    if (hasColours) return;
    for (const line of range(tray.rows))
      for (const x of [tray.x - 1, tray.x + tray.columns - 1]) grid.write(x, tray.y + line, ['│']);
  }

  private drawSecret(y: number, rowsAbove: number): void {
    const { table, secret, ending } = this.view;
    const { tray, replyAt, size } = this.layout;
    const { grid } = this.canvas;
    grid.paint({ ...tray, rows: y - tray.y + 2 * labelLine(size) + 1 }, SHADES.secret);
    const tiles = secret?.code.map((colour) =>
      this.pegTile(colour, ending?.won ? 'exact' : undefined),
    );
    this.drawTiles(tiles ?? repeated({ label: '?', fill: WOOD }, table.pegs), y);
    const above = rowsAbove > 0 ? `▲ ${this.wording.say('moreAbove', { count: rowsAbove })}` : '';
    grid.write(tray.x + replyAt, y + labelLine(size), [
      widthOf(above) < tray.columns - replyAt ? above : `▲ ${rowsAbove}`,
    ]);
  }

  private drawRow(index: number, y: number): void {
    const { rows, table, pending, ending, misScored } = this.view;
    const { tray, pegsAt, size } = this.layout;
    const { grid, typed } = this.canvas;
    const row = rows[index];
    const isActive = index === rows.length && !ending;
    const isSelected = this.overlay.selected.includes(index);
    const draft = isActive ? this.overlay.draft : undefined;
    if (isActive || isSelected)
      grid.paint({ ...tray, y, rows: 2 * labelLine(size) + 1 }, SHADES.lit);
    const number = misScored.includes(index + 1) ? '✗' : String(index + 1);
    grid.write(tray.x, y + labelLine(size), [
      (isSelected ? '›' : ' ') + number.padStart(pegsAt - 2),
      row || isActive ? BOLD : FAINT,
    ]);

    const slots =
      row?.code ??
      draft?.slots ??
      (isActive ? pending?.code : undefined) ??
      repeated(null, table.pegs);
    const tiles = slots.map((colour, slot) => ({
      ...(row && !ending
        ? this.notedTile(colour!, row.marks?.[slot])
        : this.pegTile(colour, row?.marks?.[slot])),
      hasCursor: draft && typed !== undefined && slot === slotAtCursor(draft),
    }));
    this.drawTiles(tiles, y);
    for (const slot of draft?.held ?? [])
      grid.write(
        tray.x + pegsAt + slot * size.across + Math.max(1, size.width - 1 - labelLine(size)),
        y + labelLine(size),
        ['↓', BOLD],
      );
    this.drawReply(index, y + labelLine(size));
  }

  /** A row that is not played yet has an empty pocket. */
  private drawReply(index: number, y: number): void {
    const { table, review, rows } = this.view;
    const { tray, replyAt, verdictAt, markWidth, size } = this.layout;
    const { grid, hasColours } = this.canvas;
    const row = rows[index];
    if (!row && hasTiles(table)) return;
    const spans: Span[] = row
      ? replySpans(row, table, markWidth)
      : [[' '.repeat(columnsForReply(table, markWidth)), { fill: SHADES.secret }]];
    grid.write(tray.x + replyAt, y, ...spans);
    if (labelLine(size) && hasColours && !hasTiles(table))
      ['▄', '▀'].forEach((rim, at) =>
        grid.write(tray.x + replyAt, y - 1 + 2 * at, [
          rim.repeat(widthOfSpans(spans)),
          { ink: row ? WOOD : SHADES.secret },
        ]),
      );
    if (review && row) grid.write(tray.x + verdictAt, y, verdictSpan(review[index]!, this.wording));
  }

  private drawTiles(tiles: readonly Tile[], y: number): void {
    const { tray, pegsAt, size } = this.layout;
    tiles.forEach((tile, at) =>
      drawTile(this.canvas, tray.x + pegsAt + at * size.across, y, size, tile),
    );
  }

  /** A peg that is crossed out fades, and one that is certain gets a tick. */
  private notedTile(colour: number, mark: Mark | undefined): Tile {
    const tile = this.pegTile(colour, mark);
    const note = noteOn(colour, this.view.notes) ?? '';
    const label =
      widthOf(tile.label + note) <= this.layout.size.width ? tile.label + note : tile.label;
    return { label, fill: note === '✗' ? GREY : tile.fill };
  }

  private pegTile(colour: number | null, mark: Mark | undefined): Tile {
    const { table } = this.view;
    if (colour === null) return { label: '·', fill: SHADES.hole };
    const face = table.faces[colour]!;
    return {
      label: labelOfPeg(face, this.layout.size),
      fill: mark && hasTiles(table) ? shadeOfTile(mark, table) : (face.hex ?? IVORY),
    };
  }
}
