import { type Key as Keypress, createInterface, emitKeypressEvents } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Input } from './input.js';

/** How long a lone Esc waits for the rest of an arrow key's sequence. */
const ESCAPE_MS = 40;

/** What the numeric keypad sends in application mode, which Node's parser does not name. */
const KEYPAD: Readonly<Record<string, string>> = Object.fromEntries(
  [...'0123456789\r*+,-./'].map((key, at) => [`\x1bO${'pqrstuvwxyMjklmno'[at]}`, key]),
);

export interface Key {
  /** Such as `up`, `enter` or `ctrl-u`. Empty for a character. `eof` once the input has ended. */
  readonly name: string;
  readonly text: string;
  readonly isPasted: boolean;
}

/** Gives the board one key at a time. Node's readline decodes them. */
export class Keyboard {
  private readonly keys: Key[] = [];
  private decoder?: PassThrough;
  private isReading = false;
  private isPasting = false;
  private onKey?: () => void;

  constructor(private readonly input: Input) {}

  /** Whether keys that were typed ahead, or pasted, are waiting. */
  get hasKeys(): boolean {
    return this.keys.length > 0;
  }

  async next(): Promise<Key> {
    while (this.keys.length === 0) await this.listen();
    return this.keys.shift()!;
  }

  putBack(key: Key): void {
    this.keys.unshift(key);
  }

  /** Takes an Esc out of the keys that are waiting, and leaves the others. */
  takeEscape(): boolean {
    const at = this.keys.findIndex(({ name }) => name === 'escape');
    return at >= 0 && this.keys.splice(at, 1).length > 0;
  }

  /** Settles when another key has come. */
  listen(): Promise<void> {
    this.input.setRaw(true);
    const heard = new Promise<void>((resolve) => (this.onKey = resolve));
    if (!this.isReading && this.keys.at(-1)?.name !== 'eof') void this.read();
    return heard;
  }

  private async read(): Promise<void> {
    this.isReading = true;
    const piece = await this.input.nextPiece().catch(() => undefined);
    this.isReading = false;
    if (piece === undefined) this.add('eof');
    else (this.decoder ??= this.newDecoder()).emit('data', piece);
    this.onKey?.();
  }

  private newDecoder(): PassThrough {
    const decoder = new PassThrough();
    // The interface only carries the timeout.
    emitKeypressEvents(
      decoder,
      createInterface({ input: new PassThrough(), escapeCodeTimeout: ESCAPE_MS }),
    );
    return decoder.on('keypress', (_, { name = '', sequence = '', ctrl, meta }: Keypress) => {
      const text = KEYPAD[sequence] ?? sequence;
      if (/^\P{Cc}$/u.test(text)) this.add('', text);
      else if (text === '\r') this.add('enter');
      else if (meta && name !== 'escape') this.add('unknown');
      else this.add(ctrl && name.length === 1 ? `ctrl-${name}` : name || 'unknown');
    });
  }

  private add(name: string, text: string = ''): void {
    if (name.startsWith('paste-')) this.isPasting = name === 'paste-start';
    this.keys.push({ name, text, isPasted: this.isPasting });
    this.onKey?.();
  }
}
