import type { Task } from '../core/task.js';
import type { Records } from './records/records.js';
import type { SessionRound } from './session-round.js';

/** What the end of a round shows beside its result. */
export interface Finish {
  readonly skill?: number;
  /** Under the round's rules. There is none where nothing is saved, or the round is not counted. */
  readonly streak?: number;
  readonly bars: readonly FinishBar[];
}

export interface FinishBar {
  readonly guesses: number;
  readonly wins: number;
  readonly isThisRound: boolean;
}

/** The bars around this round's, so that a long histogram fits. */
const MAX_BARS = 7;

export function* finishOf(ended: SessionRound, records: Records): Task<Finish> {
  const { round, seats, assisted, isCounted, traits } = ended;
  if (seats.breaker !== 'human') return { bars: [] };
  const figures =
    isCounted && traits.isSaved
      ? yield* records.underRules(ended.edition.game.name, ended.label, seats.maker)
      : undefined;
  const { won, guesses } = round.outcome!;
  const all = (figures?.histogram ?? []).map((wins, at) => ({
    guesses: at + 1,
    wins,
    isThisRound: won && !assisted && at + 1 === guesses,
  }));
  const first = all.findIndex(({ wins }) => wins > 0);
  const start = Math.max(
    0,
    Math.min(Math.max(first, won ? guesses - MAX_BARS : 0), all.length - MAX_BARS),
  );
  return {
    skill: round.skill ? yield* round.skill() : undefined,
    // An assisted win adds nothing to the streak, and a streak of 0 beside a win would read as a fault.
    streak: won && figures?.streak === 0 ? undefined : figures?.streak,
    bars: all.slice(start, start + MAX_BARS),
  };
}
