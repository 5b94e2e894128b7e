import { type Token, token } from '../../core/token.js';
import type { Code } from '../../parts/code.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import type { Mark } from '../../parts/feedback/scoring.js';
import type { Line } from '../../parts/line/line.js';
import type { Colour, Rules } from '../../parts/rules.js';
import type { GameView, Session, SessionView } from '../../session/view.js';
import type { RowReview } from '../review/row-review.js';
import type { Remaining } from '../solver/coach.js';

export interface CodeView {
  readonly code: Code;
  /** As the Line writes it. */
  readonly text: string;
}

export function showCode(code: Code | undefined, line: Line): CodeView | undefined {
  return code && { code, text: line.format(code) };
}

export interface RowView extends CodeView {
  /** The reply in words. */
  readonly reply: string;
  readonly marks?: readonly Mark[];
  readonly extraMarks?: readonly ExtraMark[];
  readonly won: boolean;
}

/** What stays the same from round to round. */
export interface BoardInfo extends Pick<Rules, 'pegs' | 'guesses' | 'feedbackLabels'> {
  readonly noun: string;
  readonly faces: readonly Colour[];
  /** The shades that the labels name, as "Black" does. */
  readonly markShades: { readonly exact?: string; readonly partial?: string };
  readonly instructions: readonly string[];
  /** A guess, as it is typed. */
  readonly example: string;
  /** Where a row's marks are drawn, if it has any. */
  readonly marks?: 'beside' | 'on pegs';
}

/** How a person gives a reply. */
export interface ReplyForm {
  /** Two counts, a mark for each peg, or free text. */
  readonly shape: 'counts' | 'positions' | 'custom';
  readonly example: string;
}

/** What the player has noted of the colours, by index. Only a clue checks it. */
export interface Notes {
  readonly crossed: readonly number[];
  readonly certain: readonly number[];
  /** For each place, the colours that are ruled out there. It is left out until there are some. */
  readonly notAt?: readonly (readonly number[])[];
  /** Whether the secrets still possible are counted after each row. */
  readonly counting: boolean;
}

export const NO_NOTES: Notes = { crossed: [], certain: [], counting: false };

export interface SolutionStep {
  /** The rows that it rests on, counted from 1. */
  readonly rows: readonly number[];
  readonly text: string;
  /** All that is known after it. */
  readonly notes: Notes;
}

export interface MastermindView extends SessionView {
  readonly game: 'mastermind';
  readonly table: BoardInfo;
  readonly rows: readonly RowView[];
  /** The rows, from 1, that a check of a person's replies found wrong, until the next move. */
  readonly misScored: readonly number[];
  readonly notes: Notes;
  /** How many secrets fit the rows, if the player has asked for the count. */
  readonly remaining?: Remaining;
  /** The computer's guess, until a person has scored it. */
  readonly pending?: CodeView;
  /** While a person scores by hand. */
  readonly replyForm?: ReplyForm;
  readonly secret?: CodeView;
  /** The guess that was last advised, until the next move. */
  readonly hint?: CodeView;
  readonly review?: readonly RowReview[];
  /** After the review of a puzzle: how it is solved. */
  readonly solution?: readonly SolutionStep[];
}

/** Rounds of one game, played in a row. The token resolves to a session of Mastermind. */
export type Game<V extends GameView = MastermindView> = Session<V>;
export const Game: Token<Game> = token('Game');
