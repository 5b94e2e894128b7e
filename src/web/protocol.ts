// What passes between the server and its page. Both ship together, so none of this is public.
import type { Choice, GameFactory } from '../game/factory.js';
import type { Action, View } from '../game/game.js';
import type { Statistics } from '../game/statistics.js';

export type Order =
  { readonly act: Action } | { readonly start: Choice } | { readonly resume: true };

/** An order counts only if the page had seen the latest state when it gave it. */
export type Request = Order & { readonly revision: number };

export interface State<V extends View = View> {
  readonly revision: number;
  readonly view: V;
  /** The choice that this sitting was started with. */
  readonly choice: Choice;
  /** The game's remark on the last order. */
  readonly notice: string;
  readonly busy: boolean;
  readonly canResume: boolean;
}

export interface Refusal {
  readonly error: string;
}

export type Presets = ReturnType<GameFactory['presets']>;

export interface StatisticsPage {
  readonly statistics: Statistics;
  readonly warnings: readonly string[];
}
