import type { GameName, Level } from '../config/games.js';
import type { Seats } from '../config/players.js';
import type { Result } from '../core/result.js';
import type { MatchState } from '../store/recorder.js';
import type { Action, ActionType, Phase } from './actions.js';
import type { Share } from './opening.js';

/** What an action brought about. The view has the details. */
export type GameEvent =
  | 'dealt' // a new round exists, perhaps with no secret yet
  | 'started' // its secret is set, and guessing can begin
  | 'resumed' // in place of `started`, for a round that has moves already
  | 'guessed' // the game has scored a guess
  | 'wordGuessed' // in Hangman, the whole word was tried
  | 'proposed' // the computer's guess waits for a person's reply
  | 'audited' // a person's replies were checked against their secret
  | 'noted'
  | 'counted' // the secrets still possible
  | 'stopped' // a slow action, which therefore failed
  | 'ended'
  | 'revealed'
  | 'reviewed';

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
}

export interface Ending {
  /** Whether the secret was found. */
  readonly won: boolean;
  /** For the person, where just one is playing and the round counts. In a match, only the match has one. */
  readonly result?: 'won' | 'lost';
  readonly headline: string;
  /** The result, in a sentence or two. */
  readonly verdict: string;

  /** The secret word with its clue, if it has one. */
  readonly meaning?: string;
  readonly share?: Share;
}

export interface Names {
  readonly maker: string;
  readonly breaker: string;
}

/** What every game shows. */
export interface SessionView {
  readonly phase: Phase;
  /** What the last action brought about, in order. */
  readonly events: readonly GameEvent[];
  /** The actions that can be taken now. */
  readonly actions: readonly ActionType[];
  /** Why others cannot, where there is more to say than "not now". */
  readonly refusals: Readonly<Partial<Record<ActionType, string>>>;
  /** While a slow action is under way: how far it has come, from 0 to 1, where that is known. */
  readonly progress?: number;
  /** Tells one round from the next: it goes up with every deal. To show, use `number`. */
  readonly round: number;
  /** The round's number for the player. Only rounds that count take one. */
  readonly number: number;
  readonly seats: Seats;
  /** What to call the two sides in this round. */
  readonly names: Names;
  /** Finished rounds, as their breakers fared. */
  readonly tally: Tally;
  /** The same rounds as the person fared, if the players are one person and the computer. */
  readonly playerTally?: Tally;
  readonly match?: readonly { readonly name: string; readonly points: number }[];
  /** In a match: its score and its winner if it ended now, in words. */
  readonly matchResult?: string;
  /** The match score or the rounds won, in words. */
  readonly standing: string;
  /** The score as a save holds it. */
  readonly score: MatchState;
  readonly ending?: Ending;
  /** Whether leaving the unfinished round would be a loss. */
  readonly begun: boolean;
  readonly assisted: boolean;
  /** The date, if this round is the daily puzzle. */
  readonly daily?: string;
  /** Whether that puzzle has been tried before. */
  readonly isRepeatDaily?: boolean;
  /** During a later try at the daily puzzle: the result of the first, to share. */
  readonly firstTry?: Share;
  /** The level, if this round is a puzzle. */
  readonly puzzle?: Level;
  /** Whether this round is a retry or from the history, and so is not counted. */
  readonly isPractice?: boolean;
  /** The date, if this round is from the history. */
  readonly playedOn?: string;
  /** Whether the unfinished round, or the match, can be resumed later. */
  readonly saved: boolean;
  /** Where the rules came from. */
  readonly source: string;
  /** Trouble that does not stop the game. */
  readonly warnings: readonly string[];
}

export interface GameView extends SessionView {
  readonly game: GameName;
}

/** Rounds of one game, played in a row. It reads no input and prints nothing. */
export interface Session<V extends GameView = GameView> {
  /** All that may be shown. The secret is in it only once the rules reveal it. */
  view(): V;
  /** Gives a remark for the player, often empty, or why the action was refused. */
  act(action: Action): Promise<Result<string>>;
}
