import type { Result } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { FinishedRound } from './recorder.js';
import type { Transcript } from './round.js';

/** Finished rounds, played again under the rules that they had. */
export interface Replays {
  /** Fails for a round with no moves, or whose rules cannot be had. */
  transcript(round: FinishedRound): Promise<Result<Transcript>>;
  /** `undefined` where it cannot be told, or not before `isPatient` says no. */
  skill(round: FinishedRound, isPatient: () => boolean): Promise<number | undefined>;
}
export const Replays: Token<Replays> = token('Replays');
