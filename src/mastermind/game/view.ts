import type { Code } from '../../parts/code.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Colour, Rules } from '../../parts/rules.js';
import type { SessionView } from '../../session/view.js';
import type { Notes } from '../coaching/notes.js';
import type { RowReview } from '../review/reviewer.js';
import type { Remaining } from '../solver/coach.js';

export interface CodeView {
  readonly code: Code;
  /** As the Line writes it. */
  readonly text: string;
}

export interface RowView extends CodeView {
  /** The reply in words. */
  readonly reply: string;
  readonly marks?: readonly Mark[];
  readonly extraMarks?: readonly ExtraMark[];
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
  /** How a person's reply is put together: two counts, a mark for each peg, or free text. */
  readonly scoring: 'counts' | 'positions' | 'custom';
  /** Where a row's marks are drawn, if it has any. */
  readonly marks?: 'beside' | 'on pegs';
}

export interface MastermindView extends SessionView {
  readonly game: 'mastermind';
  readonly table: Table;
  readonly rows: readonly RowView[];
  /** The rows, from 1, that a check of a person's replies found wrong, until the next move. */
  readonly misScored: readonly number[];
  readonly notes: Notes;
  /** How many secrets fit the rows, if the player has asked for the count. */
  readonly remaining?: Remaining;
  /** The computer's guess, until a person has scored it. */
  readonly pending?: CodeView;
  readonly secret?: CodeView;
  /** The guess that was last advised, until the next move. */
  readonly hint?: CodeView;
  readonly review?: readonly RowReview[];
}
