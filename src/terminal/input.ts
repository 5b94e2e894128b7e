import { once } from 'node:events';
import { type Result, fail, ok } from '../core/result.js';
import type { Signals } from '../core/signals.js';
import { Pace } from '../core/task.js';
import { printable } from '../core/text.js';
import type { Wording } from '../wording/wording.js';
import {
  Collector,
  type LineEditor,
  MAX_LINE_BYTES,
  ReadlineEditor,
  type Typed,
} from './line-editor.js';
import type { Streams } from './streams.js';

const [CTRL_C, CTRL_L, CTRL_Z] = ['\x03', '\x0c', '\x1a'];
/** Past this, a slow reader is waited for. A test that reads its output afterwards is not. */
const MAX_UNREAD_BYTES = 1024 * 1024;

export interface Question {
  readonly prompt: string;
  /** Whether to keep what is typed off the screen. */
  readonly hideInput?: boolean;
  /** On a board: whether the answer is a move, which the game's Composer helps to build. */
  readonly isMove?: boolean;
  /** On a board: whether a letter is the whole answer, with no Enter. */
  readonly isOneLetter?: boolean;
  /** On a board: whether the menu asks, so that the game's keys do not apply. */
  readonly isInMenu?: boolean;
  /** On a board: the answers that the arrows go through. */
  readonly choices?: readonly string[];
}

/** `undefined` at the end of input. */
export type Answer = Result<string> | undefined;

/** Lets a board make way for the shell, and draw itself again. */
export interface SuspendableScreen {
  leave(): void;
  redraw(): void;
}

/** What one dialogue leaves unread is there for the next. */
const unread = new WeakMap<object, AsyncGenerator<string, void>>();

/** Reads one line at a time, so lines that were typed ahead or piped in wait for their prompt. */
export class Input {
  private readonly pace = new Pace();
  private readline?: ReadlineEditor;
  private asked?: Question;
  private isRaw = false;
  private screen?: SuspendableScreen;
  private stopWatching?: () => void;

  constructor(
    private readonly streams: Streams,
    private readonly signals: Signals,
    private readonly wording: Wording,
  ) {}

  /** From here until `close`, Ctrl-Z restores the terminal for the shell. */
  open(screen?: SuspendableScreen): void {
    const { input } = this.streams;
    this.screen = screen;
    input.ref?.();
    if (!input.isTTY && !screen) return;
    const giveBack = (): void => {
      screen?.leave();
      input.setRawMode?.(false);
    };
    // Node would not set a mode that it thinks is set, and the shell has changed it.
    const takeAgain = (): void => {
      if (this.isRaw) [false, true].forEach((raw) => input.setRawMode?.(raw));
      screen?.redraw();
    };
    this.stopWatching = this.signals.onSuspend(giveBack, takeAgain);
  }

  async read(question: Question): Promise<Answer> {
    const { input, output } = this.streams;
    if (output.writableLength > MAX_UNREAD_BYTES) await once(output, 'drain');
    // With piped input always at hand, signals would otherwise never get their turn.
    else if (!input.isTTY && this.pace.isDue) await this.pace.pause();
    const editor = this.editorFor(question);
    // Raw only while reading: at other times Ctrl-C must interrupt whatever is running.
    this.setRaw(!(editor instanceof Collector));
    this.asked = question;
    this.showPrompt();
    const line = await this.collect(editor);
    this.asked = undefined;
    this.setRaw(false);
    if (input.isTTY && (line === null || question.hideInput)) output.write('\n');
    return line === null ? undefined : withinLimit(line, this.wording);
  }

  private showPrompt(): void {
    if (!this.asked) return;
    const { input, output, plain = true } = this.streams;
    const prompt = printable(this.asked.prompt);
    if (input.isTTY && !plain && !this.asked.hideInput) this.readline?.show(`${prompt} `);
    else output.write(prompt + (input.isTTY ? ' ' : '\n'));
  }

  close(): void {
    this.stopWatching?.();
    this.streams.input.unref?.();
  }

  /** The next piece of input, once any key that the terminal would act on has been acted on. */
  async nextPiece(): Promise<string | undefined> {
    const { input } = this.streams;
    const pieces = unread.get(input) ?? piecesOf(input);
    unread.set(input, pieces);
    for (;;) {
      const { done, value } = await pieces.next();
      if (done) return undefined;
      // Ctrl-C that was typed in raw mode may be read only after that has ended.
      const isRaw = this.isRaw || (input.isTTY && value.includes(CTRL_C));
      if (!isRaw || !this.actOnControls(value)) return value;
    }
  }

  setRaw(raw: boolean): void {
    if (raw === this.isRaw) return;
    this.signals.noteRawMode(raw);
    this.streams.input.setRawMode?.(raw);
    this.isRaw = raw;
  }

  private editorFor({ hideInput }: Question): LineEditor {
    const { input, output, plain = true } = this.streams;
    // A new one each time, so that no history holds the secret.
    if (input.isTTY && hideInput) return new ReadlineEditor();
    return input.isTTY && !plain ? (this.readline ??= new ReadlineEditor(output)) : new Collector();
  }

  private async collect(editor: LineEditor): Promise<string | null> {
    let typed: Typed;
    while (typed === undefined) {
      const piece = await this.nextPiece();
      if (piece === undefined) return editor.rest || null;
      typed = editor.take(piece);
    }
    return typed;
  }

  /** In raw mode the terminal no longer acts on these keys itself. */
  private actOnControls(keys: string): boolean {
    if (keys.includes(CTRL_C)) this.signals.interrupt();
    else if (keys.includes(CTRL_Z)) this.signals.suspend();
    else if (keys.includes(CTRL_L)) this.screen?.redraw();
    else return false;
    return true;
  }
}

export function withinLimit(line: string, wording: Wording): Result<string> {
  const fits = Buffer.byteLength(line) <= MAX_LINE_BYTES;
  return fits ? ok(line.trim()) : fail(wording.say('lineTooLong', { size: MAX_LINE_BYTES / 1024 }));
}

/** The input cut after each line end. CR LF counts as one, even across two chunks. */
async function* piecesOf(input: Streams['input']): AsyncGenerator<string, void> {
  let afterReturn = false;
  for await (const chunk of input.setEncoding('utf8')) {
    for (const [piece] of String(chunk).matchAll(/[^\r\n]*[\r\n]|[^\r\n]+/gy)) {
      if (!afterReturn || piece !== '\n') yield piece;
      afterReturn = piece.endsWith('\r');
    }
  }
}
