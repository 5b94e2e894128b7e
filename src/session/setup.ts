import { type Token, token } from '../core/token.js';

/** What a sitting needs of the config, beyond its rules and players. */
export interface Setup {
  readonly source: string;
  readonly showSecret: boolean;
}
export const Setup: Token<Setup> = token('Setup');
