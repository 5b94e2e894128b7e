import { type Token, token } from '../core/token.js';
import type { Session, SessionView } from '../session/view.js';
import type { FigurePart } from './figure.js';
import type { KnownLetters } from './known-letters.js';

export interface HangmanView extends SessionView, KnownLetters {
  readonly game: 'hangman';
  readonly instructions: readonly string[];
  /** How many letters the word has, without its gaps. */
  readonly letters: number;
  readonly missesAllowed: number;
  readonly missesLeft: number;
  readonly figure: readonly FigurePart[];
  readonly alphabet: readonly string[];
  readonly isRightToLeft: boolean;
  /** If the words are all from one. */
  readonly category?: string;
  /** Once it has been asked for. */
  readonly clue?: string;
  readonly secret?: string;
  /** The secret's letters and gaps, to stand where `pattern` has its own. */
  readonly secretLetters?: readonly string[];
  /** The letter that was last advised, until the next move. */
  readonly hint?: string;
}

export const HangmanGame: Token<Session<HangmanView>> = token('HangmanGame');
