import { once } from 'node:events';
import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { printable } from '../core/text.js';
import {
  Collector,
  type LineEditor,
  MAX_LINE_BYTES,
  ReadlineEditor,
  type Typed,
  UnseenEditor,
} from './line-editor.js';
import { Streams } from './streams.js';

const [CTRL_C, CTRL_L, CTRL_Z] = ['\x03', '\x0c', '\x1a'];

export interface Question {
  readonly prompt: string;
  /** Whether to keep what is typed off the screen. */
  readonly unseen?: boolean;
}

/** `undefined` at the end of input. */
export type Answer = Result<string> | undefined;

/** Lets a board make way for the shell, and draw itself again. */
export interface Backdrop {
  leave(): void;
  redraw(): void;
}

/** Reads one line at a time, so lines that were typed ahead or piped in wait for their prompt. */
@injectable()
export class Input {
  private pieces?: AsyncGenerator<string, void>;
  private readline?: ReadlineEditor;
  private asked?: Question;

  constructor(@inject(Streams) private readonly streams: Streams) {}

  async read(question: Question, backdrop?: Backdrop): Promise<Answer> {
    const { input, output } = this.streams;
    if (output.writableNeedDrain) await once(output, 'drain');
    const editor = this.editorFor(question);
    const raw = !(editor instanceof Collector);
    // Raw only while reading: at other times Ctrl-C must interrupt whatever is running.
    if (raw) input.setRawMode?.(true);
    this.asked = question;
    this.showPrompt();
    const line = await this.collect(editor, raw, backdrop);
    this.asked = undefined;
    if (raw) input.setRawMode?.(false);
    if (input.isTTY && (line === null || question.unseen)) output.write('\n');
    if (line === null) return undefined;
    const fits = Buffer.byteLength(line) <= MAX_LINE_BYTES;
    return fits
      ? ok(line.trim())
      : fail(`That line is too long: the limit is ${MAX_LINE_BYTES / 1024} KB.`);
  }

  /** Writes the open question's prompt, if there is one. */
  showPrompt(): void {
    if (!this.asked) return;
    const { input, output, plain } = this.streams;
    const prompt = printable(this.asked.prompt);
    if (input.isTTY && !plain && !this.asked.unseen) this.readline?.show(`${prompt} `);
    else output.write(prompt + (input.isTTY ? ' ' : '\n'));
  }

  close(): void {
    this.streams.input.destroy();
  }

  private editorFor({ unseen }: Question): LineEditor {
    const { input, output, plain } = this.streams;
    if (input.isTTY && unseen) return new UnseenEditor();
    return input.isTTY && !plain ? (this.readline ??= new ReadlineEditor(output)) : new Collector();
  }

  private async collect(
    editor: LineEditor,
    raw: boolean,
    backdrop?: Backdrop,
  ): Promise<string | null> {
    this.pieces ??= piecesOf(this.streams.input);
    let typed: Typed;
    while (typed === undefined) {
      const { done, value } = await this.pieces.next();
      if (done) return editor.rest || null;
      if (!raw || !this.obeys(value, backdrop)) typed = editor.take(value);
    }
    return typed;
  }

  /** In raw mode the terminal no longer acts on these keys itself. */
  private obeys(keys: string, backdrop?: Backdrop): boolean {
    const { input } = this.streams;
    if (keys.includes(CTRL_C)) return process.kill(process.pid, 'SIGINT');
    if (keys.includes(CTRL_Z) && process.platform !== 'win32') {
      backdrop?.leave();
      input.setRawMode?.(false);
      process.kill(0, 'SIGTSTP');
      input.setRawMode?.(true);
    } else if (!keys.includes(CTRL_L)) return false;
    backdrop?.redraw();
    return true;
  }
}

/** The input cut after each line end. CR LF counts as one, even across two chunks. */
async function* piecesOf(input: Streams['input']): AsyncGenerator<string, void> {
  let afterReturn = false;
  for await (const chunk of input.setEncoding('utf8')) {
    for (const [piece] of (chunk as string).matchAll(/[^\r\n]*[\r\n]|[^\r\n]+/gy)) {
      if (!afterReturn || piece !== '\n') yield piece;
      afterReturn = piece.endsWith('\r');
    }
  }
}
