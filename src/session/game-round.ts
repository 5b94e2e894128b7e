import type { Players, Seats } from '../config/players.js';
import type { Result } from '../core/result.js';
import type { Task } from '../core/task.js';
import { type Token, token } from '../core/token.js';
import type { Level } from '../store/recorder.js';
import type { ActionHandlers } from './actions.js';
import type { GameEvent, GameName, Names, Phase, SessionView, View } from './view.js';

export interface Outcome {
  readonly won: boolean;
  readonly gaveUp: boolean;
  readonly guesses: number;
  /** What the maker scores in a match. */
  readonly points: number;
}

/** For sharing: the result in short, such as 4/10, and the moves without spoilers. */
export interface RoundSummary {
  readonly score: string;
  readonly symbols: string;
  readonly words: string;
}

/** A secret and the moves made against it, which the ordinary rules can play again. */
export interface Moves {
  /** Empty while a person keeps it in their head. */
  readonly secret: string;
  readonly moves: readonly string[];
  /** What the player has noted, in the game's own form. */
  readonly notes?: unknown;
}

/** One secret, from its making to the end. */
export interface GameRound {
  readonly phase: Exclude<Phase, 'ready' | 'finished'>;
  readonly hasMoves: boolean;
  /** Whether the secret could not have been known in advance. */
  readonly isFair: boolean;
  readonly outcome?: Outcome;
  /** What has happened since the sitting last emptied this list. */
  readonly events: GameEvent[];
  offers(): ActionHandlers;
  giveUp(): void;
  record(): Moves;
  /** The round as it stood before that row, from 1. */
  retryFrom?(row: number): Result<Moves & Pick<RoundSetup, 'insteadOf'>>;
}

export interface RoundSetup extends Seats, Partial<Moves> {
  /** A daily puzzle's date. Its secret stands, whatever the Codemaker would like. */
  readonly daily?: string;
  /** For a puzzle, its level. */
  readonly puzzle?: Level;
  /** In a retry, the move that was first made from here. */
  readonly insteadOf?: string;
}

/** A round as it is typed. */
export interface Transcript {
  readonly secret: string;
  readonly rows: readonly { readonly guess: string; readonly reply: string }[];
}

/** What a GameSession needs to know of one game. */
export interface RoundFactory<R extends GameRound = GameRound, V extends View = View> {
  readonly game: GameName;
  readonly players: Players;
  readonly warnings: readonly string[];
  /** The name that these rules' statistics are kept under. */
  label(): string;
  /** Why these players cannot play, so that it is said before the first prompt. */
  refusal(): string | undefined;
  /** Starts a round. With `moves`, it is played again up to where it was left. */
  deal(deal: RoundSetup): Promise<Result<R>>;
  /** How a round that was played out ended. */
  verdict(round: R, names: Names): string;
  /** What to add to the news that a round was given up. */
  disclosure(round: R): string;
  /** What to say of a round that was left for a new one, and so showed no ending. */
  abandoned?(round: R): string;
  summary(round: R): RoundSummary;
  transcript(round: R): Transcript;
  /** How well it was played, out of 100, where that can be told. */
  skillIn?(round: R): Task<number | undefined>;
  view(sitting: SessionView, round: R | undefined): V;
}
export const RoundFactory: Token<RoundFactory> = token('RoundFactory');
