import { type Token, token } from '../core/token.js';
import type { View } from '../game/game.js';
import type { Paint } from './paint.js';

export interface Canvas {
  readonly columns: number;
  readonly rows: number;
  readonly paint: Paint;
}

/** Puts one game's views into words and pictures. */
export interface Presenter<V extends View = View> {
  /** The slash commands that mean something in this game. */
  readonly commands: readonly string[];
  welcome(view: V): string;
  rules(view: V): string[];
  /** Said once, after the rules. */
  opening(view: V): string[];
  /** For the phases that are the game's own: secret, guess and score. */
  prompt(view: V): string;
  /** What an action changed. With `drawn`, without what the board shows anyway. */
  news(before: V, after: V, drawn: boolean): string[];
  /** The round so far. */
  recap(view: V): string[];
  refuseMove(view: V, reason: string): string;
  draw(view: V, canvas: Canvas): string[];
}
export const Presenter: Token<Presenter> = token('Presenter');
