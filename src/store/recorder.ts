import type { Seats } from '../config/players.js';
import { type Token, token } from '../core/token.js';

/** Where unfinished and finished rounds are kept. */
export const DataFolder: Token<string> = token('DataFolder');

export type GameName = 'mastermind' | 'hangman';

/** A secret and the moves made against it, which the ordinary rules can play again. */
export interface Moves {
  /** Empty while a person keeps it in their head. */
  readonly secret: string;
  readonly moves: readonly string[];
  /** What the player has noted, in the game's own form. */
  readonly notes?: unknown;
}

export interface MatchState {
  /** Finished rounds. */
  readonly turn: number;
  /** Of the first maker and the first breaker. */
  readonly points: readonly [number, number];
  /** The rounds that each of them has won. Older saves do not have it. */
  readonly wins?: readonly [number, number];
}

/** What is known of a round beside its moves. */
export interface RoundFacts {
  readonly id: string;
  readonly game: GameName;
  /** The label of the rules. */
  readonly rules: string;
  readonly maker: Seats['maker'];
  readonly assisted: boolean;
  /** Time spent playing, in milliseconds. */
  readonly ms: number;
  readonly daily?: string;
  /** Whether that daily puzzle had been played to its end before. */
  readonly retry?: boolean;
  /** Whether it was opened after its day. */
  readonly late?: boolean;
  readonly puzzle?: Level;
}

export interface UnfinishedRound extends RoundFacts, Moves, Seats {
  readonly begun: boolean;
  readonly match: MatchState;
  /** Whether only the match's score is kept, and the round has no secret yet. */
  readonly undealt?: boolean;
}

/** One of format version 1, or a puzzle, has no secret, moves or rules. */
export interface FinishedRound extends RoundFacts {
  readonly secret?: string;
  /** Joined by `;`, because a long log is read much faster so. */
  readonly moves?: string;
  /** Names the stored rules that it was played by. */
  readonly settings?: string;
  readonly revision?: number;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly won: boolean;
  readonly guesses: number;
}

export function movesOf({ secret = '', moves }: FinishedRound): Moves {
  return { secret, moves: moves ? moves.split(';') : [] };
}

export type RoundId = Pick<RoundFacts, 'game' | 'id'>;
/** There is one puzzle for each date and set of rules. */
export type PuzzleId = Pick<RoundFacts, 'game' | 'rules' | 'daily'>;

export function isTryOf(puzzle: PuzzleId, round: PuzzleId): boolean {
  return round.game === puzzle.game && round.daily === puzzle.daily && round.rules === puzzle.rules;
}

/** Where one session reports its rounds. It never throws: the game matters more than its record. */
export interface Recorder {
  readonly warnings: readonly string[];
  /** Whether what it keeps outlasts the program. If not, it is told of daily puzzles alone. */
  readonly isPersistent: boolean;
  /** Saves the round with the `settings` that it is played by, in place of `replaced`. False if that failed. */
  save(round: UnfinishedRound, settings: unknown, replaced?: RoundId): boolean;
  /** Adds the round to the statistics. False if that failed. */
  log(result: FinishedRound, settings: unknown): boolean;
  /** Deletes the round's save. */
  remove(round: RoundId): void;
  /** Lets others resume the unfinished round. */
  release(round: RoundId): void;
  /** Makes a saved round this session's. False if another session is playing it, unless `force`. */
  claim(round: RoundId, force: boolean): boolean;
  /** Whether a round that was kept is still this session's. */
  holds(round: RoundId): boolean;
  unfinishedTry(puzzle: PuzzleId): UnfinishedRound | undefined;
  /** The first try that has ended. */
  finishedTry(puzzle: PuzzleId): FinishedRound | undefined;
}
export const Recorder: Token<Recorder> = token('Recorder');

export const LEVELS = ['easy', 'normal', 'hard'] as const;
/** Of a deduction puzzle. */
export type Level = (typeof LEVELS)[number];
