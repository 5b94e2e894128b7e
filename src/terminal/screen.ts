import { type Token, token } from '../core/token.js';
import type { Answer, Question } from './input.js';
import type { Scene } from './presenter.js';

/** Where a sitting is shown: line after line, or on a board that is redrawn in place. */
export interface Screen {
  /** Whether rows and rules are in sight without being said. */
  readonly drawn: boolean;
  open(): void;
  say(...lines: string[]): void;
  warn(warning: string): void;
  ask(scene: Scene, question: Question): Promise<Answer>;
  /** Gives a watcher time to follow the computer. */
  pause(scene: Scene): Promise<void>;
  /** Shows that a slow action is under way. */
  wait(scene: Scene): Promise<void>;
  /** From here on, what is said stays in the terminal. */
  close(scene: Scene): void;
}

export const NewScreen: Token<() => Screen> = token('NewScreen');
