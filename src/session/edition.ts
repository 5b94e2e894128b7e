// What a session needs of a game: its rounds, the edition that starts them, and words and views for them.
import type { Config } from '../config/config.js';
import type { Players, Seats } from '../config/players.js';
import type { Result } from '../core/result.js';
import type { TaskRunner } from '../core/task-runner.js';
import type { Task } from '../core/task.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import type { PickWord, WordBag } from '../parts/random-generator/word-bag.js';
import type { Moves } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { ActionHandlers, Phase } from './actions.js';
import type { GameDefinition } from './game-definition.js';
import type { Opening, Origin } from './opening.js';
import type { GameEvent, GameView, Names, Session, SessionView } from './view.js';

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
  /** What has happened since this was last called. */
  takeEvents(): GameEvent[];
  actions(): ActionHandlers;
  /** Runs after each of its actions that succeeds. It may give a remark for the player. */
  afterAction?(): Promise<string | undefined>;
  giveUp(): void;
  toMoves(): Moves;
  /** How well it was played, out of 100, where that can be told. */
  skill?(): Task<number | undefined>;
  /** How to play on from just before that row, counted from 1. */
  retryFrom?(row: number): Result<Opening>;
}

export interface RoundSetup {
  readonly origin: Origin;
  readonly seats: Seats;
  /** A given secret, and the moves to play again. Without it, the maker sets a secret. */
  readonly played?: Moves;
}

/** One game under one config, with its parts. */
export interface Edition<R extends GameRound = GameRound> {
  readonly game: GameDefinition;
  readonly config: Config;
  readonly wording: Wording;
  readonly players: Players;
  readonly warnings: readonly string[];
  readonly random: RandomGenerator;
  readonly bag: WordBag;
  readonly describer: RoundDescriber<R>;
  /** Runs its slow work, if it has any. */
  readonly runner?: TaskRunner;
  /** The session as the container gives it out: within the `game` plug-ins of this config. */
  readonly wrap: (session: Session) => Session;
  /** The name that these rules' statistics are kept under. */
  label(origin?: Origin): string;
  /** Why these players cannot play, so that it is said before the first prompt. */
  refusal(): string | undefined;
  /** A secret as a save holds it. From a list of words it is the one that is picked, and else drawn. */
  drawSecret(random: RandomGenerator, pickWord: PickWord): Result<string>;
  start(setup: RoundSetup): Promise<Result<R>>;
}

/** Starts a round of an edition. If that fails, nothing has changed. */
export type Deal = (edition: Edition) => Promise<Result<string>>;

/** Chooses the edition of a session's next round. */
export interface Dealer {
  /** Has the round dealt, and adds any news about its rules to the remark. */
  dealNext(played: Edition, isInMatch: boolean, deal: Deal): Promise<Result<string>>;
}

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
  /** The secret with its clue, once both may be shown. */
  meaning(round: R): string | undefined;
  /** What to say of a round that was left for a new one, and so showed no ending. */
  abandoned?(round: R): string;
  summary(round: R): RoundSummary;
  transcript(round: R): Transcript;
}
