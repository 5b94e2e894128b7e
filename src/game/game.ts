import type { Result } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { Messages } from '../mastermind/messages.js';
import type { CodeInput } from '../mastermind/referee.js';
import type { HangmanView } from './hangman/view.js';
import type { MastermindView } from './mastermind/view.js';
import type { Seats } from './seats.js';

export const GAMES = ['mastermind', 'hangman'] as const;
export type GameName = (typeof GAMES)[number];

/** What the game is waiting for. */
export type Phase =
  | 'ready' // `new`, to start the first round
  | 'secret' // a person's secret
  | 'guess' // a person's guess
  | 'computer' // `step`, to let the computer guess
  | 'score' // a person's reply to the computer's guess
  | 'reveal' // whether to show a word that was not found
  | 'over' // `new` or `quit`
  | 'finished';

export type Action =
  | { readonly type: 'new' | 'custom' | 'giveup' | 'quit' | 'hint' | 'undo' | 'review' | 'step' }
  | { readonly type: 'guess' | 'secret'; readonly input: CodeInput }
  | { readonly type: 'stop' } // while another action is still thinking
  | { readonly type: 'score'; readonly input: string }
  | { readonly type: 'fix'; readonly row: number; readonly input: string }
  | { readonly type: 'reveal'; readonly show: boolean };

/** Finished rounds, as their breakers fared. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
}

export interface Ending {
  readonly won: boolean;
  /** The result, in a sentence or two. */
  readonly verdict: string;
  /** A daily puzzle's result with no spoilers, in two forms. */
  readonly share?: { readonly symbols: string; readonly words: string };
}

/** What both games show. */
export interface SittingView {
  readonly phase: Phase;
  /** Goes up with every round that is dealt. */
  readonly round: number;
  readonly seats: Seats;
  /** What to call the two sides in this round. */
  readonly names: { readonly maker: string; readonly breaker: string };
  readonly tally: Tally;
  readonly match?: readonly { readonly name: string; readonly points: number }[];
  readonly ending?: Ending;
  readonly assisted: boolean;
  /** The date, if this round is the daily puzzle. */
  readonly daily?: string;
  /** Whether the unfinished round can be resumed later. */
  readonly saved: boolean;
  /** Where the rules came from. */
  readonly source: string;
  readonly messages: Messages;
  /** Trouble that does not stop the game. The list only grows. */
  readonly warnings: readonly string[];
}

export type View = MastermindView | HangmanView;

/** A sitting of one or more rounds. It reads no input and prints nothing. */
export interface Game<V extends View = MastermindView> {
  /** All that may be shown. The secret is in it only once the rules reveal it. */
  view(): V;
  /** Gives a remark for the player, often empty, or why the action was refused. */
  act(action: Action): Promise<Result<string>>;
}
export const Game: Token<Game> = token('Game');
export const HangmanGame: Token<Game<HangmanView>> = token('HangmanGame');
