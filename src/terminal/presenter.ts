import type { Result } from '../core/result.js';
import type { CodeInput } from '../parts/code.js';
import type { Finish } from '../session/finish.js';
import type { GameEvent, GameView } from '../session/view.js';
import type { Wording } from '../wording/wording.js';
import type { Grid } from './grid.js';
import type { Question } from './input.js';
import type { Key } from './keyboard.js';

export interface Canvas {
  readonly grid: Grid;
  readonly hasColours: boolean;
  /** What has been typed of a move. `undefined` while the cursor is not on the board. */
  readonly typed?: string;
  readonly messages?: readonly string[];
  readonly finish?: Finish;
}

/** Builds a move on the board itself, from keys and from what is typed. */
export interface Composer<V extends GameView = GameView> {
  /** What is left of the typed text, if the key was for the board. */
  take(key: Key, typed: string, view: V): string | undefined;
  /** The move that Enter submits, or a warning that Enter has to be pressed again. */
  finish(typed: string, view: V): Result<CodeInput>;
  /** Brings the half-built move up to date after an action, and gives what to say of that. */
  follow(view: V): string[];
}

/** Puts one game's views into words and pictures. */
export interface Presenter<V extends GameView = GameView> {
  readonly composer?: Composer<V>;
  welcome(view: V): string;
  rules(view: V): string[];
  /** Said once, after the rules. */
  opening(view: V): string[];
  /** Who does what. */
  seats(maker: string, breaker: string): string;
  /** For the phases that are the game's own: secret, guess and score. */
  question(view: V): Question;
  /** For a key on an empty line: the command that it gives, or an empty text if it only moves something. */
  steer?(key: Key, view: V): string | undefined;
  isReviewing?(view: V): boolean;
  /** The keys and commands to suggest, the most useful first. */
  keys(view: V): string[];
  /** What there is to say of an event. With `hasBoard`, without what the board shows anyway. */
  tell(event: GameEvent, view: V, hasBoard: boolean): string[];
  /** The round so far. */
  recap(view: V): string[];
  refuseMove(view: V, reason: string): string;
  draw(view: V, canvas: Canvas): void;
}

/** A view, with what it takes to show it. */
export interface Scene {
  readonly view: GameView;
  readonly presenter: Presenter;
  /** It comes a moment after the round's end. */
  finish?: Finish;
  readonly wording: Wording;
}
