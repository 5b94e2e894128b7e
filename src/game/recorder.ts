import { type Token, token } from '../core/token.js';
import type { GameName } from './game.js';
import type { Moves } from './round.js';
import type { Seats } from './seats.js';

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
  /** Whether that daily puzzle had been tried before. */
  readonly retry?: boolean;
}

export interface UnfinishedRound extends RoundFacts, Moves, Seats {
  readonly begun: boolean;
  /** Finished rounds, and the points of the first maker and the first breaker. */
  readonly match: { readonly turn: number; readonly points: readonly [number, number] };
}

export interface FinishedRound extends RoundFacts {
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly won: boolean;
  readonly guesses: number;
}

/** Where a sitting reports its rounds. It never throws: the game matters more than its record. */
export interface Recorder {
  readonly warnings: readonly string[];
  /** Says whether the round is now safe. */
  keep(round: UnfinishedRound): boolean;
  /** Forgets the unfinished round, after adding `result` to the statistics. */
  close(round: RoundFacts, result?: FinishedRound): void;
  /** Lets others resume the unfinished round. */
  release(round: RoundFacts): void;
  /** Whether the round's daily puzzle has been tried before, to its end or not. */
  hasTried(round: RoundFacts): boolean;
}
export const Recorder: Token<Recorder> = token('Recorder');

export const NO_RECORDER: Recorder = {
  warnings: [],
  keep: () => false,
  close: () => {},
  release: () => {},
  hasTried: () => false,
};
