import { type Token, token } from '../core/token.js';
import type { Code } from './code.js';
import type { Messages } from './messages.js';

export interface Colour {
  readonly name: string;
  /** The one character that types it. */
  readonly key: string;
  /** `#rrggbb`. */
  readonly hex?: string;
  /** Drawn on the peg in place of the key. */
  readonly symbol?: string;
  /** The path of a picture for the graphical board. */
  readonly image?: string;
}

export interface Rules {
  readonly pegs: number;
  readonly colours: readonly Colour[];
  readonly guesses: number;
  readonly repeats: boolean | 'guesses-only';
  readonly leadingZero: boolean;
  readonly exclude: readonly Code[];
  readonly feedbackLabels: { readonly [Label in 'exact' | 'partial' | 'none']: string };
  readonly messages: Messages;
}
export const Rules: Token<Rules> = token('Rules');
