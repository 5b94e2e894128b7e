import type { Result } from '../core/result.js';
import { narrowed } from '../core/text.js';
import type { CodeInput } from '../parts/code.js';
import type { Question } from './input.js';
import type { Scene } from './presenter.js';

export interface List {
  readonly title: string;
  readonly items: readonly string[];
  readonly footer?: string;
  /** The index of the item that is in force. A board's cursor starts there. */
  readonly current?: number;
}

/** A slow action that is under way. */
export interface Work {
  readonly done: Promise<unknown>;
  progress(): number | undefined;
  stop(): void;
}

/** Where a session is shown: line after line, or on a board that is redrawn in place. */
export interface Screen {
  /** True for the full-screen board, and false for line-by-line output. */
  readonly hasBoard: boolean;
  open(): void;
  say(...lines: string[]): void;
  warn(warning: string): void;
  /** A line of text, or on a board a row that was built there. `undefined` at the end of input. */
  ask(scene: Scene, question: Question): Promise<Result<CodeInput> | undefined>;
  /** The index of an item, or `undefined` to go back. */
  choose(scene: Scene, list: List): Promise<number | undefined>;
  /** Gives a watcher time to follow the computer. True if they ask for the menu. */
  pause(scene: Scene): Promise<boolean>;
  /** Shows that work is under way, until it is done. */
  wait(scene: Scene, work: Work): Promise<void>;
  /** For a scene that has changed while an answer is awaited. */
  update(): void;
  /** From here on, what is said stays in the terminal. */
  close(scene: Scene): void;
}

/** A numbered list, for a screen that gets whole lines. */
export async function chooseByNumber(
  screen: Screen,
  scene: Scene,
  { title, items, footer }: List,
): Promise<number | undefined> {
  screen.say(
    title,
    ...items.map((item, index) => `${index + 1}. ${item}`),
    ...(footer ? [footer] : []),
  );
  for (;;) {
    const answer = await screen.ask(scene, {
      prompt: scene.wording.say('chooseNumber', { count: items.length }),
    });
    const typed = answer?.ok ? narrowed(String(answer.value)) : '';
    if (typed === '' || typed === '0') return undefined;
    if (items[Number(typed) - 1] !== undefined) return Number(typed) - 1;
  }
}
