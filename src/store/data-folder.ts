import { type Token, token } from '../core/token.js';

/** Where unfinished and finished rounds are kept. */
export const DataFolder: Token<string> = token('DataFolder');
