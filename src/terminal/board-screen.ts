import { setTimeout } from 'node:timers/promises';
import { inject, injectable } from 'inversify';
import { capitalised, printable } from '../core/text.js';
import type { View } from '../game/game.js';
import { type Answer, type Backdrop, Input, type Question } from './input.js';
import { flow, prepareWidths, wrap } from './layout.js';
import { Paint } from './paint.js';
import { Presenter } from './presenter.js';
import type { Screen } from './screen.js';
import { Streams, writeLines } from './streams.js';
import { describeMatch } from './wording.js';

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
  private view?: View;
  private isEntered = false;
  private isClosed = false;

  constructor(
    @inject(Streams) private readonly streams: Streams,
    @inject(Input) private readonly input: Input,
    @inject(Presenter) private readonly presenter: Presenter,
  ) {
    this.paint = new Paint(streams.colours);
    streams.output.on('resize', () => this.isEntered && this.redraw());
    process.on('exit', () => this.leave());
  }

  say(...lines: string[]): void {
    if (this.isClosed) writeLines(this.streams.output, lines);
    else this.messages.push(...lines.filter(Boolean).map(printable));
  }

  warn(warning: string): void {
    this.warnings.push(warning);
    if (!this.isClosed) this.say(warning);
  }

  async ask(view: View, { prompt, unseen }: Question): Promise<Answer> {
    const lines = prompt.split('\n');
    this.say(...lines.slice(0, -1));
    await this.show(view);
    while (this.streams.input.isTTY && this.wrapped.length > this.room) {
      if (!(await this.input.read({ prompt: 'Press Enter for more.', unseen: true }, this)))
        return undefined;
      this.messages = this.wrapped.slice(this.room);
      this.redraw();
    }
    const answer = await this.input.read({ prompt: lines.at(-1)!, unseen }, this);
    this.messages = [];
    return answer;
  }

  async pause(view: View): Promise<void> {
    await this.show(view);
    this.messages = this.messages.slice(-2);
    if (view.phase === 'computer' && (view.game === 'hangman' || view.rows.length > 0))
      await setTimeout(PAUSE_MS);
  }

  async wait(view: View): Promise<void> {
    await this.show(view);
    this.streams.output.write(this.paint.faint('Thinking…'));
  }

  /** The last board is drawn once more on the ordinary screen, where it stays. */
  close(view: View): void {
    this.leave();
    this.isClosed = true;
    this.input.close();
    if (this.view) this.streams.output.write(`${this.board(view, this.room).join('\n')}\n`);
    writeLines(this.streams.output, view.ending ? [view.ending.verdict] : []);
    writeLines(this.streams.errors, this.warnings);
  }

  leave(): void {
    if (this.isEntered) this.streams.output.write(LEAVE);
    this.isEntered = false;
  }

  redraw(): void {
    if (!this.view) return;
    const messages = this.wrapped.slice(0, this.room);
    const rows = this.room - messages.length;
    const board =
      rows >= Math.min(MIN_BOARD_ROWS, this.room - 3) ? this.board(this.view, rows) : [];
    const lines = [this.title(this.view), ...board, '', ...messages];
    const frame = lines.map((line) => `${CLEAR_LINE}${line}\r\n`).join('');
    this.streams.output.write(`${this.isEntered ? '' : ENTER}${START_FRAME}${frame}${END_FRAME}`);
    this.isEntered = true;
    this.input.showPrompt();
  }

  private async show(view: View): Promise<void> {
    await prepareWidths(JSON.stringify([view, this.messages]));
    this.view = view;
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

  private board(view: View, rows: number): string[] {
    return this.presenter
      .draw(view, { columns: this.columns, rows, paint: this.paint })
      .slice(0, rows);
  }

  private title(view: View): string {
    const { game, round, daily, tally, assisted } = view;
    const facts = [
      daily ? `Daily ${daily}` : `Round ${round}`,
      describeMatch(view) ?? `Won ${tally.won}, lost ${tally.lost}`,
      ...(assisted ? ['Assisted'] : []),
      '/help',
    ];
    const [fitting] = flow(facts, this.columns - game.length - 4, ' · ');
    return ` ${this.paint.bold(capitalised(game))}  ${this.paint.faint(fitting!)}`;
  }
}
