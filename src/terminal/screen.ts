import { type Token, token } from '../core/token.js';
import type { View } from '../game/game.js';
import type { Answer, Question } from './input.js';

/** Where a sitting is shown: line after line, or on a board that is redrawn in place. */
export interface Screen {
  /** Whether rows and rules are in sight without being said. */
  readonly drawn: boolean;
  say(...lines: string[]): void;
  warn(warning: string): void;
  ask(view: View, question: Question): Promise<Answer>;
  /** Gives a watcher time to follow the computer. */
  pause(view: View): Promise<void>;
  /** Shows that a slow action is under way. */
  wait(view: View): Promise<void>;
  /** From here on, what is said stays in the terminal. */
  close(view: View): void;
}
export const Screen: Token<Screen> = token('Screen');
