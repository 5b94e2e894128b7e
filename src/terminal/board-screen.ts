import { setTimeout } from 'node:timers/promises';
import { inject, injectable } from 'inversify';
import { printable } from '../core/text.js';
import { describeStanding } from '../game/standing.js';
import { type Answer, type Backdrop, Input, type Question } from './input.js';
import { flow, prepareWidths, wrap } from './layout.js';
import { Paint } from './paint.js';
import type { Scene } from './presenter.js';
import type { Screen } from './screen.js';
import { Streams, writeLines } from './streams.js';

const ENTER = '\x1b[?1049h';
const LEAVE = '\x1b[?7h\x1b[?1049l';
/** A line that is too wide is cut off, since wrapping would push the board out of shape. */
const START_FRAME = '\x1b[?7l\x1b[H';
const END_FRAME = '\x1b[J\x1b[?7h';
const CLEAR_LINE = '\x1b[2K';
/** The title, a gap above the messages, the prompt, and a line for Enter to move to. */
const FIXED_ROWS = 4;
const MIN_BOARD_ROWS = 9;
const PAUSE_MS = 600;

/** A board on the terminal's alternate screen, with the latest messages below it. */
@injectable()
export class BoardScreen implements Screen, Backdrop {
  readonly drawn: boolean = true;
  private readonly paint: Paint;
  private messages: string[] = [];
  private warnings: string[] = [];
  private scene?: Scene;
  private isEntered = false;
  private isClosed = false;

  constructor(
    @inject(Streams) private readonly streams: Streams,
    @inject(Input) private readonly input: Input,
  ) {
    this.paint = new Paint(streams.colours ?? 'none');
  }

  private readonly onResize = (): void => void (this.isEntered && this.redraw());
  private readonly onExit = (): void => this.leave();

  open(): void {
    this.streams.output.on('resize', this.onResize);
    process.on('exit', this.onExit);
    this.input.open(this);
  }

  say(...lines: string[]): void {
    if (this.isClosed) writeLines(this.streams.output, lines);
    else this.messages.push(...lines.filter(Boolean).map(printable));
  }

  warn(warning: string): void {
    this.warnings.push(warning);
    if (!this.isClosed) this.say(warning);
  }

  async ask(scene: Scene, { prompt, unseen }: Question): Promise<Answer> {
    const lines = prompt.split('\n');
    this.say(...lines.slice(0, -1));
    await this.show(scene);
    while (this.streams.input.isTTY && this.wrapped.length > this.room) {
      if (!(await this.input.read({ prompt: scene.wording.say('pressForMore'), unseen: true })))
        return undefined;
      this.messages = this.wrapped.slice(this.room);
      this.redraw();
    }
    const answer = await this.input.read({ prompt: lines.at(-1)!, unseen });
    this.messages = [];
    return answer;
  }

  async pause(scene: Scene): Promise<void> {
    await this.show(scene);
    this.messages = this.messages.slice(-2);
    await setTimeout(PAUSE_MS);
  }

  async wait(scene: Scene): Promise<void> {
    await this.show(scene);
    this.streams.output.write(this.paint.faint(scene.wording.say('thinking')));
  }

  /** The last board is drawn once more on the ordinary screen, where it stays. */
  close(scene: Scene): void {
    const { output, errors } = this.streams;
    this.leave();
    this.isClosed = true;
    this.input.close();
    output.off('resize', this.onResize);
    process.off('exit', this.onExit);
    if (this.scene) output.write(`${this.board(scene, this.room).join('\n')}\n`);
    writeLines(output, scene.view.ending ? [scene.view.ending.verdict] : []);
    writeLines(errors, this.warnings);
  }

  leave(): void {
    if (this.isEntered) this.streams.output.write(LEAVE);
    this.isEntered = false;
  }

  redraw(): void {
    if (!this.scene) return;
    const messages = this.wrapped.slice(0, this.room);
    const rows = this.room - messages.length;
    const board =
      rows >= Math.min(MIN_BOARD_ROWS, this.room - 3) ? this.board(this.scene, rows) : [];
    const lines = [this.title(this.scene), ...board, '', ...messages];
    const frame = lines.map((line) => `${CLEAR_LINE}${line}\r\n`).join('');
    this.streams.output.write(`${this.isEntered ? '' : ENTER}${START_FRAME}${frame}${END_FRAME}`);
    this.isEntered = true;
    this.input.showPrompt();
  }

  private async show(scene: Scene): Promise<void> {
    await prepareWidths(JSON.stringify([scene.view, this.messages]));
    this.scene = scene;
    this.redraw();
  }

  private get columns(): number {
    return this.streams.output.columns || 80;
  }

  /** The rows that board and messages share. */
  private get room(): number {
    return Math.max(1, (this.streams.output.rows || 24) - FIXED_ROWS);
  }

  private get wrapped(): string[] {
    return this.messages.flatMap((message) => wrap(message, this.columns - 1));
  }

  private board({ view, presenter }: Scene, rows: number): string[] {
    return presenter.draw(view, { columns: this.columns, rows, paint: this.paint }).slice(0, rows);
  }

  private title({ view, wording }: Scene): string {
    const name = wording.say(view.game);
    const [fitting] = flow(
      [...describeStanding(view, wording), '/help'],
      this.columns - name.length - 4,
      ' · ',
    );
    return ` ${this.paint.bold(name)}  ${this.paint.faint(fitting!)}`;
  }
}
