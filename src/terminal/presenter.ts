import { type Token, token } from '../core/token.js';
import type { GameEvent, GameName, View } from '../game/game.js';
import type { Wording } from '../wording/wording.js';
import type { Paint } from './paint.js';

export interface Canvas {
  readonly columns: number;
  readonly rows: number;
  readonly paint: Paint;
}

/** Puts one game's views into words and pictures. */
export interface Presenter<V extends View = View> {
  welcome(view: V): string;
  rules(view: V): string[];
  /** Said once, after the rules. */
  opening(view: V): string[];
  /** Who does what. */
  seats(maker: string, breaker: string): string;
  /** For the phases that are the game's own: secret, guess and score. */
  prompt(view: V): string;
  /** What there is to say of an event. With `drawn`, without what the board shows anyway. */
  tell(event: GameEvent, view: V, drawn: boolean): string[];
  /** The round so far. */
  recap(view: V): string[];
  refuseMove(view: V, reason: string): string;
  draw(view: V, canvas: Canvas): string[];
}

export type NewPresenter = (game: GameName, wording: Wording) => Presenter;
export const NewPresenter: Token<NewPresenter> = token('NewPresenter');

/** A view, with what it takes to show it. */
export interface Scene {
  readonly view: View;
  readonly presenter: Presenter;
  readonly wording: Wording;
}
