import { repeated } from '../../core/lists.js';
import { printable } from '../../core/text.js';
import type { Table } from '../../game/mastermind/view.js';
import type { Code } from '../../parts/code.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import { padded, widest } from '../layout.js';
import type { Paint } from '../paint.js';

const SIGNS: Readonly<Record<Mark, string>> = { exact: '●', partial: '○', none: '·' };
/** Marks sit on the board's wood, where black and white read whatever the terminal's theme. */
const WOOD = '#af875f';

/** How much room a peg gets: brackets and a gap, brackets alone, or neither. */
export type Spacing = 'wide' | 'close' | 'bare';

/** Draws pegs and marks. Each carries a letter or sign, so colour is never the only signal. */
export class PegPainter {
  private readonly labels: readonly string[];
  private readonly width: number;

  constructor(
    private readonly table: Table,
    private readonly paint: Paint,
    private readonly spacing: Spacing,
  ) {
    this.labels = table.faces.map(({ symbol, key }) => printable(symbol ?? key));
    this.width = widest(this.labels);
  }

  peg(index: number): string {
    const { hex } = this.table.faces[index]!;
    const text = this.framed(this.labels[index]!, '(', ')');
    return hex ? this.paint.on(hex, text) : this.paint.bold(text);
  }

  row(code: Code): string {
    return this.joined(code.map((index) => this.peg(index)));
  }

  emptyRow(): string {
    return this.paint.faint(this.joined(repeated(this.framed('·', ' ', ' '), this.table.pegs)));
  }

  coveredRow(): string {
    return this.joined(repeated(this.framed('?', '[', ']'), this.table.pegs));
  }

  marks(marks: readonly Mark[]): string {
    const { exact = '#000000', partial = '#ffffff' } = this.table.markShades;
    const inks = { exact, partial, none: '#5f5f5f' };
    const gap = this.spacing === 'wide' ? ' ' : '';
    return (
      this.paint.on(WOOD, gap) +
      marks.map((mark) => this.paint.on(WOOD, SIGNS[mark] + gap, inks[mark])).join('')
    );
  }

  private framed(label: string, open: string, close: string): string {
    const text = padded(label, this.width);
    return this.spacing === 'bare' ? text : open + text + close;
  }

  private joined(pegs: readonly string[]): string {
    return pegs.join(this.spacing === 'wide' ? ' ' : '');
  }
}
