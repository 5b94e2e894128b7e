import type { Code } from '../../mastermind/code.js';
import type { Colour, Rules } from '../../mastermind/rules.js';
import type { Mark } from '../../mastermind/scoring.js';
import type { RowReview } from '../../solver/review.js';
import type { SittingView } from '../game.js';

export interface CodeView {
  readonly code: Code;
  /** As the Line writes it. */
  readonly text: string;
}

export interface RowView extends CodeView {
  /** The reply in words. */
  readonly reply: string;
  readonly marks?: readonly Mark[];
  readonly won: boolean;
}

/** What stays the same from round to round. */
export interface Table extends Pick<Rules, 'pegs' | 'guesses' | 'feedbackLabels'> {
  readonly noun: string;
  readonly faces: readonly Colour[];
  /** The shades that the labels name, as "Black" does. */
  readonly markShades: { readonly exact?: string; readonly partial?: string };
  readonly instructions: readonly string[];
  /** A legal guess and a reply, as they are typed. */
  readonly example: { readonly guess: string; readonly reply: string };
  /** How a person's reply is put together, if the Feedback is a built-in. */
  readonly scoring: 'counts' | 'positions' | 'custom';
}

export interface MastermindView extends SittingView {
  readonly game: 'mastermind';
  readonly table: Table;
  readonly rows: readonly RowView[];
  /** The computer's guess, until a person has scored it. */
  readonly pending?: CodeView;
  readonly secret?: CodeView;
  /** The guess that was last advised, until the next move. */
  readonly hint?: CodeView;
  readonly review?: readonly RowReview[];
}
