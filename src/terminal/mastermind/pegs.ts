import { printable } from '../../core/text.js';
import { hasTiles, shadeOfTile } from '../../mastermind/game/marks.js';
import type { Table } from '../../mastermind/game/view.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import { padded, widest, widthOf } from '../layout.js';
import type { Paint } from '../paint.js';

const SIGNS: Readonly<Record<Mark, string>> = { exact: '●', partial: '○', none: '·' };
/** Marks sit on the board's wood, where black and white read whatever the terminal's theme. */
const WOOD = '#af875f';
/** For a peg with no shade of its own, such as a digit. */
const IVORY = '#d7d7af';

/** From the most room to the least. Only the first two have lines between rows, and so fill a peg. */
export const STYLES = ['large', 'spaced', 'compact', 'close', 'bare'] as const;
export type Style = (typeof STYLES)[number];
export const ROW_HEIGHTS: Readonly<Record<Style, number>> = {
  large: 3,
  spaced: 2,
  compact: 1,
  close: 1,
  bare: 1,
};

export interface Cell {
  readonly colour: number | null | 'covered';
  readonly mark?: Mark;
  readonly hasCursor?: boolean;
  readonly isHeld?: boolean;
}

/** Draws pegs and marks. Each carries a letter or sign, so colour is never the only signal. */
export class PegPainter {
  private readonly labels: readonly string[];
  private readonly width: number;
  /** Whether a mark colours its peg. Its sign then stands inside. */
  private readonly drawsTiles: boolean;

  constructor(
    private readonly table: Table,
    private readonly paint: Paint,
    readonly style: Style,
  ) {
    this.labels = table.faces.map(({ symbol, key }) => printable(symbol ?? key));
    this.width = widest(this.labels);
    this.drawsTiles = paint.hasColours && hasTiles(table);
  }

  /** The lines of a row. A mark or a hold stands under its peg where there is a line for it. */
  row(cells: readonly Cell[]): string[] {
    const { style } = this;
    if (style === 'close' || style === 'bare') return [this.tightRow(cells)];
    const framed = cells.map((cell) =>
      cell.hasCursor ? `›${this.peg(cell)}‹` : ` ${this.peg(cell)} `,
    );
    if (style === 'compact') {
      const withNote = (cell: Cell, at: number): string =>
        cell.hasCursor ? framed[at]! + this.note(cell) : ` ${this.peg(cell)}${this.note(cell)} `;
      return [cells.map(withNote).join('')];
    }
    const width = widthOf(framed[0]!);
    const notes = cells.map((cell) =>
      padded(' '.repeat((width - 3) >> 1) + this.note(cell, ' '), width),
    );
    if (style === 'spaced') return [framed.join(''), notes.join('')];
    const bottom = cells.map((cell, at) =>
      notes[at]!.trim() ? notes[at]! : this.edge(cell, '▝▀▘', '╰─╯'),
    );
    return [
      cells.map((cell) => this.edge(cell, '▗▄▖', '╭─╮')).join(''),
      framed.join(''),
      bottom.join(''),
    ];
  }

  /** A peg of the palette, with the best mark that it has had. */
  key(colour: number, mark?: Mark): string {
    if (this.drawsTiles || !hasTiles(this.table)) return this.peg({ colour, mark });
    return padded(this.labels[colour]!, this.width) + (mark ? SIGNS[mark] : ' ');
  }

  private peg({ colour, mark }: Cell): string {
    const { paint, style } = this;
    const isPeg = typeof colour === 'number';
    const label = padded(isPeg ? this.labels[colour]! : colour ? '?' : '·', this.width);
    const hex = isPeg ? this.table.faces[colour]!.hex : undefined;
    const ink = (text: string): string => (isPeg ? paint.bold(text) : paint.faint(text));
    if (this.drawsTiles) {
      const margin = ' '.repeat({ large: 2, spaced: 1, compact: 1, close: 0, bare: 0 }[style]);
      const face = margin + label + margin.slice(1) + (mark && mark !== 'none' ? SIGNS[mark] : ' ');
      const isFilled = mark !== undefined || (isPeg && ROW_HEIGHTS[style] > 1);
      return isFilled ? paint.on(this.shadeOf({ colour, mark }), face) : ink(face);
    }
    if (style === 'bare') return hex ? paint.in(hex, label) : ink(label);
    if (style === 'large' || style === 'spaced') {
      const face = style === 'large' ? `  ${label}  ` : ` ${label} `;
      if (!paint.hasColours)
        return isPeg ? (style === 'large' ? `│ ${label} │` : `(${label})`) : face;
      return isPeg ? paint.on(hex ?? IVORY, face) : ink(face);
    }
    // Filled cells on neighbouring lines would fuse into stripes, so here a peg is a disc and a letter.
    if (!paint.hasColours) return isPeg ? `(${label})` : ` ${label} `;
    return (hex ? paint.in(hex, '●') : this.table.faces[0]!.hex ? ' ' : '') + ink(label);
  }

  marks(marks: readonly (Mark | ExtraMark)[]): string {
    const [only] = marks;
    if (this.drawsTiles && typeof only === 'string')
      return this.paint.on(shadeOfTile(only, this.table), ` ${SIGNS[only]} `);
    const gap = this.style === 'close' || this.style === 'bare' ? '' : ' ';
    return (
      this.paint.on(WOOD, gap) +
      marks
        .map((mark) =>
          typeof mark === 'string'
            ? this.onWood(mark, SIGNS[mark] + gap)
            : this.paint.on(WOOD, mark.sign + gap, mark.hex),
        )
        .join('')
    );
  }

  /** With no gaps, the cursor pushes the pegs after it one column along. */
  private tightRow(cells: readonly Cell[]): string {
    const hasNote = (cell: Cell): boolean => this.table.marks === 'on pegs' || Boolean(cell.isHeld);
    const row = cells.map(
      (cell) =>
        (cell.hasCursor ? '›' : '') + this.peg(cell) + (hasNote(cell) ? this.note(cell) : ''),
    );
    return row.join('') + (cells.some(({ hasCursor }) => hasCursor) ? '' : ' ');
  }

  private note({ mark = 'none', isHeld }: Cell, margin: string = ''): string {
    return mark === 'none' || this.drawsTiles
      ? margin + (isHeld ? '↓' : ' ') + margin
      : this.onWood(mark, margin + SIGNS[mark] + margin);
  }

  private onWood(mark: Mark, text: string): string {
    const { exact = '#000000', partial = '#ffffff' } = this.table.markShades;
    return this.paint.on(WOOD, text, { exact, partial, none: '#5f5f5f' }[mark]);
  }

  private shadeOf({ colour, mark }: Cell): string {
    return mark && this.drawsTiles
      ? shadeOfTile(mark, this.table)
      : (this.table.faces[colour as number]!.hex ?? IVORY);
  }

  /** The top or the bottom of a large peg: in half blocks, or without colours in lines. */
  private edge(cell: Cell, blocks: string, lines: string): string {
    const { colour } = cell;
    const [left, middle, right] = this.drawsTiles
      ? blocks[1]!.repeat(3)
      : this.paint.hasColours
        ? blocks
        : lines;
    const edge = `${left}${middle!.repeat(this.width + 2)}${right}`;
    return ` ${typeof colour === 'number' ? this.paint.in(this.shadeOf(cell), edge) : ' '.repeat(edge.length)} `;
  }
}
