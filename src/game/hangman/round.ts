import { type Result, ok } from '../../core/result.js';
import { keyboardFor } from '../../hangman/alphabet.js';
import type { LetterAdvice, LetterAdviser } from '../../hangman/letter-adviser.js';
import { parseLetter, parseWord } from '../../hangman/letters.js';
import { type Puzzle, isSolved, puzzleOf } from '../../hangman/puzzle.js';
import type { Wording } from '../../wording/wording.js';
import { DONE, type Offers } from '../actions.js';
import type { GameEvent } from '../game.js';
import { breakerWins } from '../match.js';
import type { Moves, Outcome, Round } from '../round.js';
import type { Seats } from '../seats.js';

export class HangmanRound implements Round {
  readonly events: GameEvent[] = [];
  /** Empty until it is set. */
  word: string = '';
  puzzle: Puzzle = puzzleOf('', []);
  alphabet: readonly string[];
  hint?: string;
  outcome?: Outcome;
  isFair: boolean = true;
  /** After a loss, `undefined` until the player has said whether to show the word. */
  revealed?: boolean;

  constructor(
    readonly seats: Seats,
    private readonly misses: number,
    private readonly listAlphabet: readonly string[],
    private readonly adviser: LetterAdviser,
    private readonly wording: Wording,
  ) {
    this.alphabet = listAlphabet;
  }

  get phase(): Round['phase'] {
    if (this.outcome) return this.revealed === undefined ? 'reveal' : 'over';
    if (!this.word) return 'secret';
    return this.seats.breaker === 'human' ? 'guess' : 'computer';
  }

  get hasMoves(): boolean {
    return this.puzzle.tried.length > 0;
  }

  offers(): Offers {
    const { phase } = this;
    return {
      secret: phase === 'secret' && (({ input }) => this.setWord(String(input))),
      guess: phase === 'guess' && (({ input }) => this.play(String(input))),
      step: phase === 'computer' && (() => this.play(this.advice().letter)),
      hint: phase === 'guess' && (() => this.advise()),
      reveal: phase === 'reveal' && (({ show }) => this.reveal(show)),
    };
  }

  setWord(text: string): Result<string> {
    const word = parseWord(text, this.wording);
    if (!word.ok) return word;
    this.word = word.value;
    this.puzzle = puzzleOf(this.word, []);
    this.alphabet = keyboardFor(this.word, this.listAlphabet);
    this.events.push('started');
    return DONE;
  }

  replay(word: string, moves: readonly string[]): Result<string> {
    let result = this.setWord(word);
    for (const letter of moves) if (result.ok && !this.outcome) result = this.play(letter);
    if (moves.length > 0) this.events.splice(0, Infinity, 'resumed');
    return result;
  }

  giveUp(): void {
    this.end(true);
  }

  record(): Moves {
    return { secret: this.word, moves: this.puzzle.tried };
  }

  private play(text: string): Result<string> {
    const letter = parseLetter(text, this.puzzle.tried, this.wording);
    if (!letter.ok) return letter;
    this.puzzle = puzzleOf(this.word, [...this.puzzle.tried, letter.value]);
    this.hint = undefined;
    this.events.push('guessed');
    if (isSolved(this.puzzle) || this.puzzle.missed.length >= this.misses) this.end(false);
    return DONE;
  }

  private advice(): LetterAdvice {
    return this.adviser.advise(this.puzzle, this.alphabet);
  }

  private advise(): Result<string> {
    const { letter, fitting, containing } = this.advice();
    this.hint = letter;
    const reason =
      fitting === 0 ? 'letterBySpelling' : fitting === 1 ? 'letterInOnlyWord' : 'letterInWords';
    return ok(this.wording.say(reason, { letter, containing, count: fitting }));
  }

  private reveal(show: boolean): Result<string> {
    this.revealed = show;
    if (show) this.events.push('revealed');
    return DONE;
  }

  private end(gaveUp: boolean): void {
    const { tried, missed } = this.puzzle;
    const won = !gaveUp && isSolved(this.puzzle);
    const hasHeld = !breakerWins({ won, gaveUp }, this.seats);
    this.outcome = {
      won,
      gaveUp,
      guesses: tried.length,
      points: hasHeld ? this.misses + 1 : missed.length,
    };
    // Only a person who failed to find the word may prefer not to know it.
    if (won || this.seats.breaker === 'computer') this.reveal(true);
  }
}
