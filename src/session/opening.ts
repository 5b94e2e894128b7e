import type { Seats } from '../config/players.js';
import type { Level, Moves, RoundFacts, SaveSlot, UnfinishedRound } from '../store/recorder.js';

/** Where a round comes from. This decides whether it is saved and how it is counted. */
export type Origin =
  | { readonly kind: 'new' }
  | { readonly kind: 'challenge' }
  | DailyOrigin
  | { readonly kind: 'puzzle'; readonly level: Level }
  /** Played again from one row. `insteadOf` is the move that was first made there. */
  | { readonly kind: 'retry'; readonly insteadOf: string }
  /** It has a `date` if it was that day's puzzle. */
  | { readonly kind: 'history'; readonly playedOn: string; readonly date?: string };

export interface DailyOrigin extends Pick<RoundFacts, 'retry' | 'late'> {
  readonly kind: 'daily';
  readonly date: string;
  readonly firstTry?: Share;
}

/** A daily puzzle's result with no spoilers, in two forms. */
export interface Share {
  readonly symbols: string;
  readonly words: string;
}

/** How to start a round. */
export interface Opening {
  readonly origin: Origin;
  /** Overrides the maker or breaker that the match would assign. */
  readonly seats?: Partial<Seats>;
  readonly played?: Moves;
  /** The save that the round continues. Between two rounds of a match it holds only the score. */
  readonly save?: UnfinishedRound;
  /** Where that save is kept. */
  readonly slot?: SaveSlot;
  /** What to tell the player as it starts. */
  readonly remark?: string;
}

export function openingOfSave(save: UnfinishedRound, slot?: SaveSlot): Opening {
  const { maker, breaker, daily: date, retry, late } = save;
  if (save.undealt) return { origin: { kind: 'new' }, save, slot };
  const origin: Origin = date ? { kind: 'daily', date, retry, late } : { kind: 'new' };
  return { origin, seats: { maker, breaker }, played: save, save, slot };
}

/** Such a round is neither saved nor counted. */
export function isPractice({ kind }: Origin): boolean {
  return kind === 'retry' || kind === 'history';
}

/** The origin as saves and the history store it. */
export function factsOfOrigin(
  origin: Origin,
): Pick<RoundFacts, 'daily' | 'retry' | 'late' | 'puzzle'> {
  if (origin.kind === 'daily')
    return { daily: origin.date, retry: origin.retry, late: origin.late };
  return origin.kind === 'puzzle' ? { puzzle: origin.level } : {};
}
