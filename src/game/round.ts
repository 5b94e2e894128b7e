import { type Result, fail } from '../core/result.js';
import type { Action, GameName, Phase, SittingView, View } from './game.js';
import type { Seats } from './seats.js';

export interface Outcome {
  readonly won: boolean;
  readonly verdict: string;
  readonly guesses: number;
  /** What the maker scores in a match. */
  readonly points: number;
  /** For sharing: the result in short, such as 4/10, and the moves without spoilers. */
  readonly summary: { readonly score: string; readonly symbols: string; readonly words: string };
}

/** A secret and the moves made against it, which the ordinary rules can play again. */
export interface Moves {
  /** Empty while a person keeps it in their head. */
  readonly secret: string;
  readonly moves: readonly string[];
}

/** One secret, from its making to the end. */
export interface Round {
  readonly phase: Exclude<Phase, 'ready' | 'finished'>;
  /** Whether a guess was ever made. From then on, leaving the round is a loss. */
  readonly begun: boolean;
  readonly outcome?: Outcome;
  act(action: Action): Promise<Result<string>>;
  /** Cuts short a long `act`, which then fails. */
  stop?(): void;
  giveUp(): void;
  record(): Moves;
}

/** What a Sitting needs to know of one game. */
export interface Dealer<R extends Round, V extends View> {
  readonly game: GameName;
  readonly warnings: readonly string[];
  /** Starts a round, or with `saved`, plays one again up to where it was left. */
  deal(seats: Seats, saved?: Moves): Promise<Result<R>>;
  view(sitting: SittingView, round: R | undefined): V;
}

const WAITING_FOR: Readonly<Record<Phase, string>> = {
  ready: 'no round has started',
  secret: 'the secret has to be set first',
  guess: 'the round is waiting for a guess',
  computer: "it is the computer's turn",
  score: 'the last guess has to be scored first',
  reveal: 'the round is over',
  over: 'the round is over',
  finished: 'the game has ended',
};

export function notNow(phase: Phase): Result<never> {
  return fail(`Not now: ${WAITING_FOR[phase]}.`);
}
