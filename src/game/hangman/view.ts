import type { FigurePart } from '../../hangman/figure.js';
import type { Puzzle } from '../../hangman/puzzle.js';
import type { SittingView } from '../game.js';

export interface HangmanView extends SittingView, Puzzle {
  readonly game: 'hangman';
  readonly instructions: readonly string[];
  /** How many letters the word has, without its gaps. */
  readonly letters: number;
  readonly missesAllowed: number;
  readonly missesLeft: number;
  readonly figure: readonly FigurePart[];
  readonly alphabet: readonly string[];
  readonly secret?: string;
  /** The letter that was last advised, until the next move. */
  readonly hint?: string;
}
