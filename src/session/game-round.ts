// What a session needs of a game: its rounds, a factory for them, and words and views for them.
import type { Players, Seats } from '../config/players.js';
import type { Result } from '../core/result.js';
import type { Task } from '../core/task.js';
import { type Token, token } from '../core/token.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import type { Moves } from '../store/recorder.js';
import type { ActionHandlers, Phase } from './actions.js';
import type { Origin } from './opening.js';
import type { GameEvent, GameView, Names, SessionView } from './view.js';

export interface Outcome {
  readonly won: boolean;
  readonly gaveUp: boolean;
  readonly guesses: number;
  /** What the maker scores in a match. */
  readonly points: number;
}

/** One secret, from its making to the end. */
export interface GameRound {
  readonly phase: Exclude<Phase, 'ready' | 'finished'>;
  readonly hasMoves: boolean;
  /** Whether the secret could not have been known in advance. */
  readonly isFair: boolean;
  readonly outcome?: Outcome;
  /** What has happened since the session last emptied this list. */
  readonly events: GameEvent[];
  actions(): ActionHandlers;
  /** Runs after each of its actions that succeeds. It may give a remark for the player. */
  afterAction?(): Promise<string>;
  giveUp(): void;
  toMoves(): Moves;
  /** How well it was played, out of 100, where that can be told. */
  skill?(): Task<number | undefined> | undefined;
}

export interface RoundSetup {
  readonly origin: Origin;
  readonly seats: Seats;
  /** A given secret, and the moves to play again. Without it, the maker sets a secret. */
  readonly played?: Moves;
}

export interface RoundFactory<R extends GameRound = GameRound> {
  readonly players: Players;
  readonly warnings: readonly string[];
  /** The name that these rules' statistics are kept under. */
  label(origin?: Origin): string;
  /** Why these players cannot play, so that it is said before the first prompt. */
  refusal(): string | undefined;
  /** A secret, as a save holds it, that depends on the rules and this generator alone. */
  drawSecret(random: RandomGenerator): Result<string>;
  create(setup: RoundSetup): Promise<Result<R>>;
}
export const RoundFactory: Token<RoundFactory> = token('RoundFactory');

/** For sharing: the result in short, such as 4/10, and the moves without spoilers. */
export interface RoundSummary {
  readonly score: string;
  readonly symbols: string;
  readonly words: string;
}

/** A round as it is typed. */
export interface Transcript {
  readonly secret: string;
  readonly rows: readonly { readonly guess: string; readonly reply: string }[];
}

export interface RoundDescriber<R extends GameRound = GameRound, V extends GameView = GameView> {
  view(session: SessionView, round: R | undefined): V;
  /** How a round that was played out ended. */
  verdict(round: R, names: Names): string;
  /** What to add to the news that a round was given up. */
  secretMessage(round: R): string;
  /** What to say of a round that was left for a new one, and so showed no ending. */
  abandoned?(round: R): string;
  summary(round: R): RoundSummary;
  transcript(round: R): Transcript;
}
export const RoundDescriber: Token<RoundDescriber> = token('RoundDescriber');
