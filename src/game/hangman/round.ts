import { type Result, fail, ok } from '../../core/result.js';
import { counted } from '../../core/text.js';
import { keyboardFor } from '../../hangman/alphabet.js';
import type { LetterAdvice, LetterAdviser } from '../../hangman/letter-adviser.js';
import { parseLetter, parseWord } from '../../hangman/letters.js';
import { type Puzzle, isSolved, puzzleOf } from '../../hangman/puzzle.js';
import type { Action } from '../game.js';
import { type Moves, type Outcome, type Round, notNow } from '../round.js';
import type { Seats } from '../seats.js';

const DONE: Result<string> = ok('');

export class HangmanRound implements Round {
  /** Empty until it is set. */
  word: string = '';
  puzzle: Puzzle = puzzleOf('', []);
  alphabet: readonly string[];
  hint?: string;
  outcome?: Outcome;
  /** After a loss, `undefined` until the player has said whether to show the word. */
  revealed?: boolean;

  constructor(
    private readonly seats: Seats,
    private readonly misses: number,
    private readonly listAlphabet: readonly string[],
    private readonly adviser: LetterAdviser,
  ) {
    this.alphabet = listAlphabet;
  }

  get phase(): Round['phase'] {
    if (this.outcome) return this.revealed === undefined ? 'reveal' : 'over';
    if (!this.word) return 'secret';
    return this.seats.breaker === 'human' ? 'guess' : 'computer';
  }

  get begun(): boolean {
    return this.puzzle.tried.length > 0;
  }

  act(action: Action): Promise<Result<string>> {
    return Promise.resolve(this.perform(action));
  }

  setWord(text: string): Result<string> {
    const word = parseWord(text);
    if (!word.ok) return word;
    this.word = word.value;
    this.puzzle = puzzleOf(this.word, []);
    this.alphabet = keyboardFor(this.word, this.listAlphabet);
    return DONE;
  }

  play(text: string): Result<string> {
    const letter = parseLetter(text, this.puzzle.tried);
    if (!letter.ok) return letter;
    this.puzzle = puzzleOf(this.word, [...this.puzzle.tried, letter.value]);
    this.hint = undefined;
    if (isSolved(this.puzzle) || this.puzzle.missed.length >= this.misses) this.end();
    return DONE;
  }

  giveUp(): void {
    this.end();
  }

  record(): Moves {
    return { secret: this.word, moves: this.puzzle.tried };
  }

  private perform(action: Action): Result<string> {
    const { phase } = this;
    if (action.type === 'secret' && phase === 'secret') return this.setWord(String(action.input));
    if (action.type === 'guess' && phase === 'guess') return this.play(String(action.input));
    if (action.type === 'step' && phase === 'computer') return this.play(this.advice().letter);
    if (action.type === 'hint' && phase === 'guess') {
      const { letter, reason } = this.advice();
      this.hint = letter;
      return ok(`Try ${letter}: ${reason}.`);
    }
    if (action.type === 'reveal' && phase === 'reveal') {
      this.revealed = action.show;
      return DONE;
    }
    if (action.type === 'undo' || action.type === 'review')
      return fail(`Hangman has no ${action.type}.`);
    return notNow(phase);
  }

  private advice(): LetterAdvice {
    return this.adviser.advise(this.puzzle, this.alphabet);
  }

  private end(): void {
    const { tried, missed } = this.puzzle;
    const won = this.begun && isSolved(this.puzzle);
    const hits = tried.map((letter) => !missed.includes(letter));
    // Only a person who failed to find the word may prefer not to know it.
    if (won || this.seats.breaker === 'computer') this.revealed = true;
    this.outcome = {
      won,
      verdict: this.verdict(won),
      guesses: tried.length,
      points: won ? missed.length : this.misses + 1,
      summary: {
        score: won
          ? `found with ${missed.length} of ${counted(this.misses, 'miss', 'misses')}`
          : 'not found',
        symbols: hits.map((hit) => (hit ? '🟩' : '⬛')).join(''),
        words: hits.map((hit) => (hit ? 'hit' : 'miss')).join(' '),
      },
    };
  }

  private verdict(won: boolean): string {
    const missed = this.puzzle.missed.length;
    const isHuman = this.seats.breaker === 'human';
    if (won)
      return `${isHuman ? 'You win! You' : 'The computer'} found the word with ${counted(missed, 'miss', 'misses')}.`;
    if (missed < this.misses) return 'The round was given up.';
    return isHuman
      ? 'No misses left, so you lose.'
      : 'The word held: the computer has no misses left.';
  }
}
