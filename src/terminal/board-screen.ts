import { setTimeout } from 'node:timers/promises';
import { steadyTime } from '../core/clock.js';
import type { Result } from '../core/result.js';
import { graphemes, printable } from '../core/text.js';
import type { CodeInput } from '../parts/code.js';
import { Display } from './display.js';
import {
  type Contents,
  MAX_LINES_OVER_BOARD,
  describeProgress,
  drawBoardOnly,
  drawGame,
  drawList,
  drawPage,
  pageRoom,
} from './frame.js';
import type { Answer, Input, Question, SuspendableScreen } from './input.js';
import type { Key, Keyboard } from './keyboard.js';
import { widthOf, wrapAll } from './layout.js';
import type { Scene } from './presenter.js';
import { Prompt } from './prompt.js';
import { type List, type Screen, type Work, chooseByNumber } from './screen.js';
import { type ColourDepth, type Streams, writeLines } from './streams.js';
import { TextField } from './text-field.js';

const PAUSE_MS = 600;
/** Work that takes less shows no sign of it. */
const QUIET_MS = 250;
const PROGRESS_MS = 120;
/** In a lower window, a message takes lines from the rows, so it goes at the next key. */
const ROWS_TO_KEEP_MESSAGES = 20;

/** A board on the terminal's alternate screen, with the latest messages and the prompt below it. */
export class BoardScreen implements Screen, SuspendableScreen {
  readonly hasBoard: boolean = true;

  private readonly display: Display;
  private readonly field = new TextField();
  private readonly warnings: string[] = [];
  private messages: string[] = [];
  private scene?: Scene;
  /** Draws whatever is going on: a question, a list or some work. */
  private render?: () => void;
  private isClosed = false;
  /** After a letter that played at once, since many press Enter anyway. */
  private ignoresEnter = false;

  constructor(
    private readonly streams: Streams,
    private readonly input: Input,
    private readonly keyboard: Keyboard,
  ) {
    this.display = new Display(streams.output);
  }

  private readonly onResize = (): void => this.update();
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

  async ask(scene: Scene, question: Question): Promise<Result<CodeInput> | undefined> {
    const lines = question.prompt.split('\n');
    this.say(...lines.slice(0, -1));
    this.scene = scene;
    const asked = { ...question, prompt: printable(lines.at(-1)!) };
    const answer = await (this.streams.input.isTTY
      ? this.readKeys(scene, asked)
      : this.readLine(asked));
    this.input.setRaw(false);
    [this.messages, this.field.text] = [[], ''];
    return answer;
  }

  async choose(scene: Scene, list: List): Promise<number | undefined> {
    if (!this.streams.input.isTTY) return chooseByNumber(this, scene, list);
    this.scene = scene;
    const { length } = list.items;
    let [selected, digits] = [list.current ?? 0, ''];
    this.render = () =>
      this.display.show(drawList(list, selected, this.contents(), this.display.size));
    for (;;) {
      const { name, text } = await this.nextKey();
      if (name === 'enter' || name === 'right') return selected;
      if (['escape', 'left', 'eof', 'ctrl-d'].includes(name)) return undefined;
      digits =
        [digits + text, text].find(
          (typed) => text && Number(typed) >= 1 && Number(typed) <= length,
        ) ?? '';
      if (digits) selected = Number(digits) - 1;
      if (name === 'up' || name === 'down')
        selected = (selected + (name === 'up' ? length - 1 : 1)) % length;
    }
  }

  async pause(scene: Scene): Promise<boolean> {
    this.scene = scene;
    this.messages = this.messages.slice(-2);
    this.render = () => this.showGame();
    this.redraw();
    return this.listenUntil(setTimeout(PAUSE_MS));
  }

  async wait(scene: Scene, work: Work): Promise<void> {
    const start = steadyTime();
    let isDone = false;
    const done = work.done.then(
      () => (isDone = true),
      () => (isDone = true),
    );
    await Promise.race([done, setTimeout(QUIET_MS)]);
    if (!isDone) this.scene = scene;
    while (!isDone) {
      const line = describeProgress((steadyTime() - start) / 1000, work.progress(), scene.wording);
      this.render = () => this.showGame({ status: line });
      this.redraw();
      if (await this.listenUntil(Promise.race([done, setTimeout(PROGRESS_MS)]))) work.stop();
    }
  }

  /** The last board is drawn once more on the ordinary screen, where it stays. */
  close(scene: Scene): void {
    const { view } = scene;
    const { output, errors } = this.streams;
    const { size } = this.display;
    this.leave();
    this.isClosed = true;
    this.input.setRaw(false);
    this.input.close();
    output.off('resize', this.onResize);
    process.off('exit', this.onExit);
    if (this.scene) {
      const lines = drawBoardOnly(scene, size, { hasColours: this.depth !== 'none' }).lines(
        this.depth,
      );
      output.write(`${lines.join('\n').replace(/^\n+|\n+$/g, '')}\n`);
    }
    writeLines(output, view.ending ? [view.ending.verdict] : []);
    writeLines(errors, this.warnings);
  }

  leave(): void {
    this.display.leave();
  }

  update(): void {
    if (this.display.isEntered) this.redraw();
  }

  redraw(): void {
    this.render?.();
  }

  private readLine(question: Question): Promise<Answer> {
    this.render = () => this.showGame();
    this.redraw();
    return this.input.read(question);
  }

  private async readKeys(scene: Scene, question: Question): Promise<Result<CodeInput> | undefined> {
    const { field } = this;
    await this.page();
    this.render = () => this.showQuestion(scene, question);
    const prompt = new Prompt(field, scene, question);
    const said = this.messages;
    for (;;) {
      const key = await this.nextKey();
      const isIgnored = this.ignoresEnter && key.name === 'enter';
      this.ignoresEnter = false;
      if (isIgnored) continue;
      const step = prompt.take(key);
      if (step === 'end') return undefined;
      if (step && 'answer' in step) {
        this.ignoresEnter = step.isWithoutEnter ?? false;
        return step.answer;
      }
      // A hint or a clue stays while the move is built. At the end, the review needs the room.
      if (step) this.messages = [printable(step.remark)];
      else if (question.isMove)
        this.messages = this.display.size.rows < ROWS_TO_KEEP_MESSAGES ? [] : said;
      else if (scene.view.ending && key.text === '') this.messages = [];
    }
  }

  /** There is one cursor: in the active row while a move is built there, and otherwise here. */
  private showQuestion(
    { presenter }: Scene,
    { prompt, hideInput, isMove, isInMenu }: Question,
  ): void {
    const { text, beforeCursor } = this.field;
    const shown = (typed: string): string =>
      `${prompt} ${
        hideInput
          ? graphemes(typed)
              .map(() => '•')
              .join('')
          : printable(typed)
      }`;
    const { columns } = this.display.size;
    // A line that is too long for the screen shows its end.
    const upToCursor = shown(beforeCursor).slice(3 - columns);
    const status = upToCursor + shown(text).slice(shown(beforeCursor).length);
    const isOnBoard = isMove && presenter.composer && !text.startsWith('/');
    if (isOnBoard) this.showGame({ status, typed: text });
    else this.showGame({ status, isInMenu }, 1 + widthOf(upToCursor));
  }

  /** Long messages are shown in place of the board, a screen at a time. Any other key is for the prompt. */
  private async page(): Promise<void> {
    this.render = () => this.display.show(drawPage(this.contents(), this.display.size));
    let isPaging = this.wrapped.length > MAX_LINES_OVER_BOARD;
    while (isPaging) {
      const key = await this.nextKey();
      const turnsPage = ['enter', 'down', 'pagedown'].includes(key.name);
      this.messages = turnsPage ? this.wrapped.slice(pageRoom(this.display.size)) : [];
      isPaging = this.messages.length > 0;
      if (!turnsPage && key.name !== 'escape') this.keyboard.putBack(key);
    }
  }

  /** Enters raw mode before drawing the prompt, so that early keys are not echoed. */
  private nextKey(): Promise<Key> {
    this.input.setRaw(true);
    if (!this.keyboard.hasKeys) this.redraw();
    return this.keyboard.next();
  }

  /** True as soon as Esc is pressed. Other keys wait for the next prompt. */
  private async listenUntil(end: Promise<unknown>): Promise<boolean> {
    let isOver = false;
    const over = end.then(() => (isOver = true));
    let isAsked = false;
    while (!isOver && !(isAsked = this.keyboard.takeEscape()))
      await (this.streams.input.isTTY ? Promise.race([over, this.keyboard.listen()]) : over);
    this.input.setRaw(false);
    return isAsked;
  }

  private get wrapped(): string[] {
    return wrapAll(this.messages, this.display.size.columns - 2);
  }

  private get depth(): ColourDepth {
    return this.streams.colours ?? 'none';
  }

  private contents(): Contents {
    return { scene: this.scene!, depth: this.depth, messages: this.wrapped, status: '' };
  }

  private showGame(details: Partial<Contents> = {}, cursor?: number): void {
    this.display.show(
      drawGame({ ...this.contents(), messages: this.messages, ...details }, this.display.size),
      cursor,
    );
  }
}
