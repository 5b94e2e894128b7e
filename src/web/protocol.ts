// What passes between the server and its page. Both ship together, so none of this is public.
import type { Action } from '../session/actions.js';
import type { Choice, WaitingRound } from '../session/choice.js';
import type { GameView } from '../session/view.js';

export type Order =
  | { readonly act: Action }
  | { readonly start: Choice }
  | { readonly language: string }
  /** The id of a waiting round. */
  | { readonly discard: string }
  /** The id of a waiting round, or `true` for the latest. */
  | { readonly resume: true | string };

/** An order counts only if the page had seen the latest state when it gave it. */
export type DatedOrder = Order & { readonly revision: number };

export interface State<V extends GameView = GameView> {
  readonly revision: number;
  /** Changes with each session. With the view's `round`, it tells one round from any other. */
  readonly sessionId: number;
  /** Changes with the language in force. */
  readonly language: string;
  readonly view: V;
  /** During a visit to a puzzle or a past round, the session that waits. */
  readonly paused?: GameView;
  /** The choice that gives the player's own rules. */
  readonly choice: Choice;
  /** The game's remark on the last order. */
  readonly notice: string;
  readonly busy: boolean;
  readonly waiting: readonly WaitingRound[];
}

export interface Refusal {
  readonly error: string;
}
