import type { Seats } from '../../config/players.js';
import type { Result } from '../../core/result.js';
import type { Code, Row } from '../../parts/code.js';
import type { GameRound, RoundSetup } from '../../session/game-round.js';
import type { Notes } from '../coaching/notes.js';
import type { RowReview } from '../review/reviewer.js';
import type { Remaining } from '../solver/coach.js';

/** What the RoundFactory shows of a round, whether it is played or is a puzzle. */
export interface ShownRound extends GameRound {
  readonly seats: Seats;
  readonly rows: readonly Row[];
  readonly secret?: Code;
  readonly pending?: Code;
  readonly hint?: Code;
  readonly review?: readonly RowReview[];
  readonly misScored: readonly number[];
  readonly notes: Notes;
  readonly remaining?: Remaining;
  start(deal: RoundSetup): Promise<Result<string>>;
}

/** A secret that was kept in the head is known once it is found. */
export function knownSecret({ secret, rows }: ShownRound): Code | undefined {
  return secret ?? rows.find(({ won }) => won)?.guess;
}
