import { range, repeated } from '../../core/lists.js';
import { oneLine } from '../../core/text.js';
import { type Draft, slotAtCursor } from '../../mastermind/game/draft.js';
import { allMarksOf, hasTiles, shadeOfTile } from '../../mastermind/game/marks.js';
import type { BoardInfo, MastermindView, RowView } from '../../mastermind/game/view.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';
import { type Span, widthOfSpans } from '../grid.js';
import { cutTo, widthOf, wrapAll } from '../layout.js';
import { BOLD, FAINT, IVORY, WOOD } from '../paint.js';
import type { Canvas } from '../presenter.js';
import { type Tile, banner, drawMessages, drawRules, drawTile, labelLine } from '../tiles.js';
import { type Arrangement, arrange, labelOfPeg, rowsIn } from './arrangement.js';
import { legendLines, marksLine, noteOn } from './legend.js';
import { reviewLines, verdictSpan } from './review.js';

/** What the board shows beside the view. */
export interface Overlay {
  /** The row that is being built. */
  readonly draft?: Draft;
  /** The row of the review that is being looked at. */
  readonly selected?: number;
  /** They show until the first guess. */
  readonly rules: readonly string[];
}

/** Draws one picture of the board. */
export class BoardDrawing {
  private readonly layout: Arrangement;

  constructor(
    private readonly view: MastermindView,
    private readonly overlay: Overlay,
    private readonly canvas: Canvas,
    private readonly wording: Wording,
  ) {
    const { grid, hasColours } = canvas;
    this.layout = arrange(
      view.table,
      grid,
      legendLines(view, grid.columns - 1, hasColours, wording).length,
    );
  }

  draw(): void {
    const { view, layout, overlay } = this;
    const { grid } = this.canvas;
    const { size, rows, beside } = layout;
    const spare = view.review ? 0 : layout.spare;
    const panel = beside
      ? { ...beside, x: beside.x - spare, columns: beside.columns + spare }
      : { x: 1, y: 0, columns: grid.columns - 1, rows: grid.rows };
    const lines = this.panelLines(panel.columns);
    const messages = wrapAll(this.canvas.messages ?? [], panel.columns);

    // Below the rows, a long panel takes its room from them, so that it covers none.
    const room = beside
      ? rows.rows
      : Math.min(rows.rows, grid.rows - Math.max(lines.length, messages.length));
    const inSight = Math.max(1, rowsIn(room, size));
    const latest = Math.max(
      0,
      Math.min(view.table.guesses, view.rows.length + (view.ending ? 0 : 1)) - inSight,
    );
    const first = Math.min(latest, overlay.selected ?? latest);
    this.drawSecret(first);
    for (const at of range(inSight)) this.drawRow(first + at, rows.y + (at + 1) * size.down);

    const end = rows.y + inSight * size.down + 2 * labelLine(size) + 1;
    const top = beside ? panel.y : end + Number(grid.rows - end > lines.length + 2);
    const area = { ...panel, y: top, rows: grid.rows - top };
    if (view.review || (beside && view.table.noun !== 'letter'))
      lines.forEach((spans, at) => grid.write(area.x, top + at, ...spans));
    else grid.centre(area, lines);
    if (view.rows.length === 0 && !view.pending && !view.ending) {
      const below = lines.length + 1;
      // With no panel beside them, they lie over rows that are still empty.
      const free = beside
        ? { ...area, y: top + below, rows: area.rows - below - messages.length - 1 }
        : { ...area, y: 2 * size.down + 1, rows: top - 2 * size.down - 2 };
      if (free.rows > 2) drawRules(grid, free, overlay.rules);
    }
    drawMessages(grid, area, messages);
  }

  private panelLines(columns: number): Span[][] {
    const { view, canvas, wording } = this;
    const { selected } = this.overlay;
    return selected === undefined
      ? legendLines(view, columns, canvas.hasColours, wording)
      : reviewLines(view, selected, columns, wording);
  }

  private drawSecret(rowsAbove: number): void {
    const { table, secret, ending } = this.view;
    const { rows, pegsAt, marksAt, size } = this.layout;
    const { grid } = this.canvas;
    const covered: Tile = { label: '?', fill: WOOD, shape: this.shape };
    const tiles = secret?.code.map((colour) =>
      this.pegTile(colour, ending?.won ? 'exact' : undefined),
    );
    this.drawTiles(tiles ?? repeated(covered, table.pegs), rows.x + pegsAt, rows.y);
    const more: Span = [
      rowsAbove > 0 ? `▲ ${this.wording.say('moreAbove', { count: rowsAbove })}` : '',
      FAINT,
    ];
    const span = ending ? banner(ending) : more;
    grid.write(
      Math.min(rows.x + marksAt, grid.columns - widthOfSpans([span])),
      rows.y + labelLine(size),
      span,
    );
  }

  private drawRow(index: number, y: number): void {
    const { rows, table, pending, ending, misScored } = this.view;
    const { pegsAt, size } = this.layout;
    const { x } = this.layout.rows;
    const { grid } = this.canvas;
    const row = rows[index];
    const isActive = index === rows.length && !ending;
    const isSelected = index === this.overlay.selected;
    const draft = isActive ? this.overlay.draft : undefined;
    const number = misScored.includes(index + 1) ? '✗' : String(index + 1);
    const style = isActive || isSelected || number === '✗' ? BOLD : FAINT;
    grid.write(x, y + labelLine(size), [
      (isSelected ? '›' : ' ') + number.padStart(pegsAt - 2),
      style,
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
      hasCursor: draft && this.canvas.typed !== undefined && slot === slotAtCursor(draft),
    }));
    this.drawTiles(tiles, x + pegsAt, y);
    for (const slot of draft?.held ?? []) {
      const [right, down] =
        size.down > 1
          ? [size.width >> 1, labelLine(size) + 1]
          : [size.width - 1 + Number(size.width < 3), 0];
      grid.write(x + pegsAt + slot * size.across + right, y + down, ['↓', BOLD]);
    }
    if (row) this.drawReply(row, index, y + labelLine(size));
  }

  private drawReply(row: RowView, index: number, y: number): void {
    const { table, review } = this.view;
    const { rows, marksAt, wordsAt } = this.layout;
    const { grid } = this.canvas;
    if (row.marks)
      grid.write(rows.x + marksAt, y, ...marksLine(allMarksOf(row), table, wordsAt - marksAt - 1));
    const verdict = review ? [verdictSpan(review[index]!, this.wording)] : [];
    const room = rows.columns - wordsAt - (review ? widthOfSpans(verdict) + 1 : this.layout.spare);
    const words = row.marks && (review || hasTiles(table)) ? '' : replyInWords(row, table, room);
    grid.write(rows.x + wordsAt, y, [words && `${words} `, row.marks && FAINT], ...verdict);
  }

  private drawTiles(tiles: readonly Tile[], x: number, y: number): void {
    const { size } = this.layout;
    tiles.forEach((tile, at) => drawTile(this.canvas, x + at * size.across, y, size, tile));
  }

  private get shape(): Tile['shape'] {
    return hasTiles(this.view.table) ? 'square' : 'round';
  }

  /** A peg that is crossed out fades, and one that is certain gets a tick. */
  private notedTile(colour: number, mark: Mark | undefined): Tile {
    const tile = this.pegTile(colour, mark);
    const note = noteOn(colour, this.view) ?? '';
    const label =
      widthOf(tile.label + note) <= this.layout.size.width ? tile.label + note : tile.label;
    return { ...tile, label, fill: note === '✗' ? undefined : tile.fill };
  }

  private pegTile(colour: number | null, mark: Mark | undefined): Tile {
    const { table } = this.view;
    const { size } = this.layout;
    const { shape } = this;
    if (colour === null) return { label: shape === 'square' && size.top ? '' : '•', shape };
    const face = table.faces[colour]!;
    const fill = mark && shape === 'square' ? shadeOfTile(mark, table) : (face.hex ?? IVORY);
    return { label: labelOfPeg(face, size), fill, shape };
  }
}

/** The Feedback's own words if they fit, and else how many marks there are of each label. */
function replyInWords({ reply, marks = [] }: RowView, table: BoardInfo, columns: number): string {
  if (columns < 4) return '';
  const own = oneLine(reply);
  const counts = (['exact', 'partial'] as const).flatMap((kind) => {
    const count = marks.filter((mark) => mark === kind).length;
    return count ? [`${count} ${oneLine(table.feedbackLabels[kind])}`] : [];
  });
  if (widthOf(own) <= columns || marks.length === 0) return cutTo(own, columns);
  if (counts.length === 0) return cutTo(oneLine(table.feedbackLabels.none), columns);
  const share = Math.floor((columns + 1) / counts.length) - 1;
  return widthOf(counts.join(' ')) <= columns
    ? counts.join(' ')
    : counts.map((text) => cutTo(text, share)).join(' ');
}
