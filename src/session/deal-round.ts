import type { Clock } from '../core/clock.js';
import { type Result, ok } from '../core/result.js';
import type { Edition, GameRound } from './edition.js';
import type { Match } from './match.js';
import type { Opening } from './opening.js';
import { SessionRound } from './session-round.js';

/** Makes a round, and changes nothing yet. For a retry, `original` is the round as it was played. */
export async function dealRound(
  edition: Edition,
  opening: Opening,
  match: Match,
  clock: Clock,
  original?: SessionRound,
): Promise<Result<SessionRound>> {
  const seats = { ...match.seats, ...opening.seats };
  const round = await edition.start({ origin: opening.origin, seats, played: opening.played });
  if (!round.ok) return round;
  if (opening.isOver) await showToTheEnd(round.value);
  return ok(new SessionRound(edition, round.value, seats, match, opening, clock, original));
}

/** A round that is over may have been given up after its last move. */
async function showToTheEnd(round: GameRound): Promise<void> {
  if (!round.outcome) round.giveUp();
  const { reveal } = round.actions();
  if (typeof reveal === 'function') await reveal({ type: 'reveal', show: true });
}
