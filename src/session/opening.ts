import type { Level } from '../config/games.js';
import type { Seats } from '../config/players.js';
import type { Moves, RoundFacts, SaveSlot, UnfinishedRound } from '../store/recorder.js';

/** Where a round comes from. `ORIGINS` says what follows from that. */
export type Origin =
  | { readonly kind: 'new' }
  | { readonly kind: 'challenge' }
  | DailyOrigin
  /** A daily puzzle whose first try is over. */
  | { readonly kind: 'replay'; readonly date: string; readonly firstTry?: Share }
  | { readonly kind: 'puzzle'; readonly level: Level }
  /** Played again from one row. `insteadOf` is the move that was first made there. */
  | { readonly kind: 'retry'; readonly insteadOf: string }
  /** It has a `date` if it was that day's puzzle. */
  | { readonly kind: 'history'; readonly playedOn: string; readonly date?: string };

/** What holds for the rounds of one origin. A trait that is left out is false. */
export interface OriginTraits {
  /** It is kept after each move, to be resumed. */
  readonly isSaved?: true;
  /** Its result goes into the tally and the statistics. Any other round is practice. */
  readonly isCounted?: true;
  /** A new round can be dealt after it. */
  readonly mayBeFollowed?: true;
  /** The next round is of the same kind. */
  readonly repeats?: true;
  /** Once it is over it can be shared, and played again from any row. */
  readonly mayBeRetried?: true;
  /** It opens beside the round that is being played, which waits meanwhile. */
  readonly isVisit?: true;
  /** Somebody knows its secret, so it sets no record. */
  readonly isAssisted?: true;
  /** It has one first try, which is used up once its secret is seen, even with no guess made. */
  readonly hasOneTry?: true;
}

export const ORIGINS: Readonly<Record<Origin['kind'], OriginTraits>> = {
  new: { isSaved: true, isCounted: true, mayBeFollowed: true, mayBeRetried: true },
  challenge: {
    isSaved: true,
    isCounted: true,
    mayBeFollowed: true,
    mayBeRetried: true,
    isAssisted: true,
  },
  daily: {
    isSaved: true,
    isCounted: true,
    mayBeFollowed: true,
    mayBeRetried: true,
    hasOneTry: true,
  },
  replay: { isSaved: true, mayBeFollowed: true, mayBeRetried: true, isAssisted: true },
  puzzle: { isCounted: true, mayBeFollowed: true, repeats: true, isVisit: true },
  // What may follow a retry is decided by the round that it repeats.
  retry: {},
  history: { mayBeRetried: true, isVisit: true },
};

export interface DailyOrigin extends Pick<RoundFacts, 'late'> {
  readonly kind: 'daily';
  readonly date: string;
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
  /** Whether the round ended after those moves, even if they do not end it. */
  readonly isOver?: boolean;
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
  const origin: Origin = date ? { kind: retry ? 'replay' : 'daily', date, late } : { kind: 'new' };
  return { origin, seats: { maker, breaker }, played: save, save, slot };
}

/** The origin as saves and the history store it. */
export function factsOfOrigin(
  origin: Origin,
): Pick<RoundFacts, 'daily' | 'retry' | 'late' | 'puzzle'> {
  if (origin.kind === 'daily') return { daily: origin.date, late: origin.late };
  if (origin.kind === 'replay') return { daily: origin.date, retry: true };
  return origin.kind === 'puzzle' ? { puzzle: origin.level } : {};
}
