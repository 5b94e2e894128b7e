import type { Result } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import type { FinishedRound } from '../../store/recorder.js';
import type { Transcript } from '../game-round.js';

/** Finished rounds, played again under the rules that they had. */
export interface Replays {
  /** Fails for a round with no moves, or whose rules cannot be had. */
  transcript(round: FinishedRound): Promise<Result<Transcript>>;
  /** `undefined` where it cannot be told, or not before `hasTime` says no. */
  skill(round: FinishedRound, hasTime: () => boolean): Promise<number | undefined>;
}
export const Replays: Token<Replays> = token('Replays');
