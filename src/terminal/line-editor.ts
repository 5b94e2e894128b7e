import { type Interface, createInterface } from 'node:readline';
import { PassThrough, type Writable } from 'node:stream';

export const MAX_LINE_BYTES = 4096;
/** Enter, erase and Ctrl-U. */
const KEYS_WHEN_FULL = '\r\x7f\x15';

/** A whole line, `null` for the end of input, or `undefined` while the line goes on. */
export type Typed = string | null | undefined;

/** Builds one line from the pieces of text that arrive. A piece ends at a line end at the latest. */
export interface LineEditor {
  take(piece: string): Typed;
  /** What stands unfinished when the input ends. */
  readonly rest: string;
}

/** For pipes, and terminals that do their own editing. Past the limit, text is dropped. */
export class Collector implements LineEditor {
  rest: string = '';

  take(piece: string): Typed {
    if (this.rest.length <= MAX_LINE_BYTES) this.rest += piece.replace(/[\r\n]$/, '');
    return /[\r\n]/.test(piece.at(-1)!) ? this.rest : undefined;
  }
}

/** Readline's editing and history. It is fed by hand, so it never sees a flood. */
export class ReadlineEditor implements LineEditor {
  readonly rest: string = '';
  private readonly keys = new PassThrough();
  private readonly readline: Interface;
  private typed: Typed;

  /** Without an output it echoes nothing, so that a secret stays out of the scrollback. */
  constructor(output?: Writable) {
    this.readline = createInterface({ input: this.keys, output, terminal: true });
    this.readline.on('line', (line) => (this.typed = line));
    this.readline.on('close', () => (this.typed = null));
  }

  show(prompt: string): void {
    this.readline.setPrompt(prompt);

    this.readline.prompt(true);
  }

  take(piece: string): Typed {
    this.typed = undefined;
    // One at a time: readline adds several keys that come together at the end, wherever the cursor is.
    for (const key of piece.replace('\n', '\r')) {
      const hasRoom = this.readline.line.length <= MAX_LINE_BYTES;
      if (hasRoom || KEYS_WHEN_FULL.includes(key)) this.keys.emit('data', key);
    }
    return this.typed;
  }
}
