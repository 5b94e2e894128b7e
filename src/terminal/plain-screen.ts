import type { Answer, Input, Question } from './input.js';
import type { Scene } from './presenter.js';
import { type List, type Screen, chooseByNumber } from './screen.js';
import { type Streams, writeLines } from './streams.js';

/** Lines of text only, for pipes and screen readers. */
export class PlainScreen implements Screen {
  readonly hasBoard: boolean = false;

  constructor(
    private readonly streams: Streams,
    private readonly input: Input,
  ) {}

  open(): void {
    this.input.open();
  }

  say(...lines: string[]): void {
    writeLines(this.streams.output, lines);
  }

  warn(warning: string): void {
    writeLines(this.streams.errors, [warning]);
  }

  ask(_: Scene, question: Question): Promise<Answer> {
    return this.input.read(question);
  }

  choose(scene: Scene, list: List): Promise<number | undefined> {
    return chooseByNumber(this, scene, list);
  }

  pause(): Promise<boolean> {
    return Promise.resolve(false);
  }

  async wait(): Promise<void> {}

  update(): void {}

  close(): void {
    this.input.close();
  }
}
