import type { Size } from './grid.js';
import type { Streams } from './streams.js';

/** The alternate screen, no wrapping, and marks around pasted text. */
const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?2004h';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
/** The terminal shows a frame only once it is whole, and the cursor does not dart about. */
const START_FRAME = '\x1b[?2026h\x1b[?25l\x1b[H';
const END_FRAME = '\x1b[?2026l';

/** The terminal's alternate screen. Each line is written over the old one, so nothing flickers. */
export class Display {
  isEntered: boolean = false;

  constructor(private readonly output: Streams['output']) {}

  /** Without the last column, which the erasing of a line's end would wipe. */
  get size(): Size {
    return { columns: (this.output.columns || 80) - 1, rows: this.output.rows || 24 };
  }

  /** With `column`, the cursor shows there on the status line, which is the last but one. */
  show(lines: readonly string[], column?: number): void {
    const body = lines.slice(-this.size.rows).join('\x1b[K\r\n');
    const cursor =
      column === undefined
        ? ''
        : `\x1b[${Math.min(lines.length, this.size.rows) - 1};${column + 1}H\x1b[?25h`;
    this.output.write(
      `${this.isEntered ? '' : ENTER}${START_FRAME}${body}\x1b[J${cursor}${END_FRAME}`,
    );
    this.isEntered = true;
  }

  leave(): void {
    if (this.isEntered) this.output.write(LEAVE);
    this.isEntered = false;
  }
}
