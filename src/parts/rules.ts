import { type Token, token } from '../core/token.js';
import type { Code } from './code.js';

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

/** The keys of the config that the parts read. */
export interface Rules {
  readonly pegs: number;
  readonly colours: readonly Colour[];
  readonly guesses: number;
  readonly repeats: boolean | 'guesses-only';
  readonly leadingZero: boolean;
  readonly exclude: readonly Code[];
  readonly feedbackLabels: { readonly [Label in 'exact' | 'partial' | 'none']: string };
}
export const Rules: Token<Rules> = token('Rules');

/** The traits of a set of rules as one label. */
export function joinLabels(...traits: (string | false | undefined)[]): string {
  return traits.filter(Boolean).join(', ');
}
