import type { Result } from '../../core/result.js';
import type { Code, Row } from '../../parts/code.js';
import type { Remaining } from '../../solver/coach.js';
import type { RowReview } from '../../solver/review.js';
import type { Deal, Round } from '../round.js';
import type { Seats } from '../seats.js';
import type { Notes } from './notes.js';

/** What the Dealer shows of a round, whether it is played or is a puzzle. */
export interface ShownRound extends Round {
  readonly seats: Seats;
  readonly rows: readonly Row[];
  readonly secret?: Code;
  readonly pending?: Code;
  readonly hint?: Code;
  readonly review?: readonly RowReview[];
  readonly misScored: readonly number[];
  readonly notes: Notes;
  readonly remaining?: Remaining;
  start(deal: Deal): Promise<Result<string>>;
}

/** A secret that was kept in the head is known once it is found. */
export function knownSecret({ secret, rows }: ShownRound): Code | undefined {
  return secret ?? rows.find(({ won }) => won)?.guess;
}
