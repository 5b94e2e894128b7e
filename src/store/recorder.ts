import type { GameName, Level } from '../config/games.js';
import type { Seats } from '../config/players.js';

/** A secret and the moves made against it, which the ordinary rules can play again. */
export interface Moves {
  /** Empty while a person keeps it in their head. */
  readonly secret: string;
  readonly moves: readonly string[];
  /** What the player has noted, in the game's own form. */
  readonly notes?: unknown;
  /** A digest of the replies, where the user's own code gave them and may change. */
  readonly replies?: string;
}

export interface MatchState {
  /** Finished rounds. */
  readonly turn: number;
  /** Of the first maker and the first breaker. */
  readonly points: readonly [number, number];
  /** What the first maker scored in the last round, until the other has had a turn too. */
  readonly unpaired?: number;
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
  readonly replies?: string;
  /** In a match, the score after this round. */
  readonly match?: MatchState;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly won: boolean;
  readonly guesses: number;
}

export function movesOf({ secret = '', moves, replies }: FinishedRound): Moves {
  return { secret, moves: moves ? moves.split(';') : [], replies };
}

/** There is one puzzle for each date and set of rules. */
export type DailyId = Pick<RoundFacts, 'game' | 'rules' | 'daily'>;

export function isTryOf(puzzle: DailyId, round: DailyId): boolean {
  return round.game === puzzle.game && round.daily === puzzle.daily && round.rules === puzzle.rules;
}

/** Where one session keeps its unfinished round, or between rounds its match. Faults are thrown. */
export interface SaveSlot {
  /** False once another session has taken it over. */
  readonly isHeld: boolean;
  write(round: UnfinishedRound, settings: unknown, at: number): void;
  remove(): void;
  /** Lets others resume it. */
  release(): void;
}

export interface Claimed {
  readonly slot: SaveSlot;
  readonly save: UnfinishedRound;
}

/** Where sessions keep their rounds. */
export interface Recorder {
  /** Whether what it keeps outlasts the program. If not, it is told of daily puzzles alone. */
  readonly isPersistent: boolean;
  newSlot(game: GameName): SaveSlot;
  log(result: FinishedRound, settings: unknown): void;
  /** Keeps a result that `log` could not, to be logged before the next one. */
  logLater(result: FinishedRound, settings: unknown): void;
  /** Logs what `logLater` has kept. */
  catchUp(): void;
  /** The try that is under way, in whichever session. */
  unfinishedTry(puzzle: DailyId): UnfinishedRound | undefined;
  /** The same, taken over from that session. */
  claimTry(puzzle: DailyId): Claimed | undefined;
  /** The first try that has ended. */
  finishedTry(puzzle: DailyId): FinishedRound | undefined;
}
