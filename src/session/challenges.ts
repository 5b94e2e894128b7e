import type { Result } from '../core/result.js';
import { type Token, token } from '../core/token.js';
import type { GameName } from './view.js';

/** Gives the code that carries the rules in force and this saved secret, or why there is none. */
export type WriteChallenge = (game: GameName, secret: string) => Result<string>;
export const WriteChallenge: Token<WriteChallenge> = token('WriteChallenge');
