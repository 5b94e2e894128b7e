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

/** Echoes nothing and remembers nothing, so that a secret reaches neither scrollback nor history. */
export class UnseenEditor implements LineEditor {
  private typed: string[] = [];
  readonly rest: string = '';

  take(piece: string): Typed {
    // eslint-disable-next-line no-control-regex -- arrow keys arrive as escape sequences
    for (const key of piece.replace(/\x1b[[O][\d;]*[~A-Z]/g, '')) {
      if (key === '\r' || key === '\n') return this.typed.join('');
      if (key === '\x04' && this.typed.length === 0) return null;
      if (key === '\x7f' || key === '\b') this.typed.pop();
      else if (key === '\x15') this.typed = [];
      else if (key >= ' ' && this.typed.length <= MAX_LINE_BYTES) this.typed.push(key);
    }
    return undefined;
  }
}

/** Readline's editing and history. It is fed by hand, so it never sees a secret or a flood. */
export class ReadlineEditor implements LineEditor {
  readonly rest: string = '';
  private readonly keys = new PassThrough();
  private readonly readline: Interface;
  private typed: Typed;

  constructor(output: Writable) {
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
