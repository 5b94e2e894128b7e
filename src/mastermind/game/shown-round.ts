import type { Seats } from '../../config/players.js';
import type { Result } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import type { Code, Row } from '../../parts/code.js';
import type { GameRound } from '../../session/game-round.js';
import type { Level } from '../../store/recorder.js';
import type { MastermindView } from './view.js';

/** What the describer shows of a round, whether it is played or is a puzzle. */
export interface ShownRound extends GameRound {
  readonly seats: Seats;
  readonly rows: readonly Row[];
  readonly secret?: Code;
  /** The fields of the view that its features fill. */
  view(): Partial<MastermindView>;
  /** In place of the usual words for a win or a loss. */
  verdict?(): string;
}

export type StartPuzzle = (level: Level) => Promise<Result<ShownRound>>;
export const StartPuzzle: Token<StartPuzzle> = token('StartPuzzle');
