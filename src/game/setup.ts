import { type Token, token } from '../core/token.js';
import type { Messages } from '../mastermind/messages.js';
import type { GameName } from './game.js';
import type { UnfinishedRound } from './recorder.js';

/** How a sitting starts, beyond its rules and players. */
export interface Setup {
  readonly source: string;
  /** A name for each game's rules, under which its statistics are kept. */
  readonly labels: Readonly<Record<GameName, string>>;
  readonly messages: Messages;
  readonly showSecret: boolean;
  /** A round to play on with, in place of the first. */
  readonly resume?: UnfinishedRound;
}
export const Setup: Token<Setup> = token('Setup');
