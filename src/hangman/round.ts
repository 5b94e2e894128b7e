import { inject, injectable } from 'inversify';
import { HangmanRules } from '../config/hangman.js';
import { type Seats, USUAL_SEATS } from '../config/players.js';
import { type Result, fail, ok } from '../core/result.js';
import { narrowed } from '../core/text.js';
import { type ActionHandlers, DONE } from '../session/actions.js';
import type { GameRound, Outcome } from '../session/game-round.js';
import { breakerWins } from '../session/match.js';
import type { GameEvent } from '../session/view.js';
import type { Moves } from '../store/recorder.js';
import { Wording } from '../wording/wording.js';
import { Alphabet, keyboardFor } from './alphabet.js';
import { type LetterAdvice, LetterAdviser } from './letter-adviser.js';
import { checkWord, isGap } from './letters.js';
import { NO_PUZZLE, type Puzzle, isSolved, missesOf, puzzleOf } from './puzzle.js';
import { Spelling } from './spelling.js';
import { WordAdversary } from './word-adversary.js';
import { WordList } from './word-list.js';

/** In a save, this starts a move that is a whole word. */
const WHOLE_WORD = '=';

@injectable()
export class HangmanRound implements GameRound {
  readonly events: GameEvent[] = [];
  seats: Seats = USUAL_SEATS;
  /** Empty until it is set. */
  word: string = '';
  puzzle: Puzzle = NO_PUZZLE;
  /** Whether each move found something. */
  readonly hits: boolean[] = [];
  alphabet: readonly string[];
  hint?: string;
  /** Once it has been asked for. */
  clue?: string;
  outcome?: Outcome;
  isFair: boolean = true;
  /** After a loss, `undefined` until the player has said whether to show the word. */
  revealed?: boolean;
  private readonly moves: string[] = [];

  constructor(
    @inject(HangmanRules) private readonly rules: HangmanRules,
    @inject(WordList) private readonly list: WordList,
    @inject(Alphabet) alphabet: readonly string[],
    @inject(Spelling) private readonly spelling: Spelling,
    @inject(LetterAdviser) private readonly adviser: LetterAdviser,
    @inject(WordAdversary) private readonly adversary: WordAdversary,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.alphabet = alphabet;
  }

  get phase(): GameRound['phase'] {
    if (this.outcome) return this.revealed === undefined ? 'reveal' : 'over';
    if (!this.word) return 'secret';
    return this.seats.breaker === 'human' ? 'guess' : 'computer';
  }

  get hasMoves(): boolean {
    return this.moves.length > 0;
  }

  actions(): ActionHandlers {
    const { phase } = this;
    return {
      secret:
        phase === 'secret' && (({ input }) => this.setWord(this.spelling.parseWord(String(input)))),
      guess:
        phase === 'guess' &&
        (({ input }) => this.guessLetter(this.spelling.parseLetter(String(input)))),
      word: phase === 'guess' && (({ input }) => this.guessWord(input)),
      step: phase === 'computer' && (() => this.guessLetter(ok(this.advice().letter))),
      hint: phase === 'guess' && (() => this.advise()),
      clue: phase === 'guess' && this.clueAction(),
      reveal: phase === 'reveal' && (({ show }) => this.reveal(show)),
    };
  }

  setWord(word: Result<string>): Result<string> {
    if (!word.ok) return word;
    const { spelling, alphabet } = this;
    this.word = word.value;
    this.puzzle = puzzleOf(this.word, NO_PUZZLE, spelling);
    this.alphabet = keyboardFor(spelling.keysOf(this.word), alphabet, spelling);
    this.events.push('started');
    return DONE;
  }

  /** The word is already the one that an adversary changed to, so nothing is dodged again. */
  replay({ secret, moves, notes }: Moves): Result<string> {
    const { spelling, wording } = this;
    const fault = checkWord(secret, wording);
    if (fault) return fail(fault);
    this.setWord(ok(secret));
    this.clue = typeof notes === 'string' ? notes : undefined;
    for (const move of moves) {
      const text = move.replace(WHOLE_WORD, '');
      const stray =
        text === move && !/^[\p{L}\p{M}]$/u.test(move) ? wording.say('oneLetterOnly') : undefined;
      if (stray) return fail(stray);
      if (this.outcome) break;
      if (text !== move) this.playWord(text);
      // Version 1 took a ligature or a Korean syllable for one letter, which was one miss at most.
      else
        for (const letter of secret.includes(move) || [...spelling.keysOf(move)].length === 1
          ? spelling.keysOf(move)
          : [move]) {
          if (!this.outcome && !this.puzzle.tried.includes(letter)) this.playLetter(letter);
        }
    }
    if (moves.length > 0) this.events.splice(0, Infinity, 'resumed');
    return DONE;
  }

  giveUp(): void {
    this.end(true);
  }

  toMoves(): Moves {
    return { secret: this.word, moves: [...this.moves], notes: this.clue };
  }

  private guessLetter(parsed: Result<string>): Result<string> {
    if (!parsed.ok) return parsed;
    const { wording } = this;
    const letter = parsed.value;
    if (this.puzzle.tried.includes(letter)) return fail(wording.say('letterTried', { letter }));
    if (!this.alphabet.includes(letter))
      return fail(wording.say('letterNotInAlphabet', { letter }));
    this.dodge({ letter });
    this.playLetter(letter);
    return DONE;
  }

  private guessWord(text: string): Result<string> {
    const { spelling, wording } = this;
    const word = spelling.parseWord(narrowed(text));
    if (!word.ok) return word;
    if (this.puzzle.wrongWords.includes(word.value))
      return fail(wording.say('letterTried', { letter: word.value }));
    const letter = this.lettersOf(word.value).find((each) => !this.alphabet.includes(each));
    if (letter) return fail(wording.say('letterNotInAlphabet', { letter }));
    this.dodge({ keys: spelling.keysOf(word.value) });
    this.playWord(word.value);
    return DONE;
  }

  /** What counts in a whole word: no gaps, and ß may be typed as SS. */
  private lettersOf(word: string): string[] {
    return [...this.spelling.keysOf(word).replaceAll('ß', 'SS')].filter((key) => !isGap(key));
  }

  private dodge(guess: Parameters<WordAdversary['dodge']>[2]): void {
    if (this.seats.maker === 'adversary')
      this.word = this.adversary.dodge(this.word, this.puzzle, guess, this.clue);
  }

  private playLetter(letter: string): void {
    const known = { ...this.puzzle, tried: [...this.puzzle.tried, letter] };
    this.advance(letter, puzzleOf(this.word, known, this.spelling), 'guessed');
  }

  private playWord(guess: string): void {
    const { puzzle, word } = this;
    const { spelling } = this;
    const change =
      this.lettersOf(guess).join() === this.lettersOf(word).join()
        ? { pattern: spelling.cellsOf(word) }
        : { wrongWords: [...puzzle.wrongWords, guess] };
    this.advance(WHOLE_WORD + guess, { ...puzzle, ...change }, 'wordGuessed');
  }

  private advance(move: string, puzzle: Puzzle, event: GameEvent): void {
    this.moves.push(move);
    this.hits.push(missesOf(puzzle) === missesOf(this.puzzle));
    [this.puzzle, this.hint] = [puzzle, undefined];
    this.events.push(event);
    if (isSolved(puzzle) || missesOf(puzzle) >= this.rules.misses) this.end(false);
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

  private clueAction(): ActionHandlers['clue'] {
    const { list, wording } = this;
    const clue = this.clue ?? list.clueOf?.(this.word);
    if (!clue) return wording.say('noClue');
    return () => {
      this.clue = clue;
      return ok(wording.say('clueIs', { clue }));
    };
  }

  private reveal(show: boolean): Result<string> {
    this.revealed = show;
    if (show) this.events.push('revealed');
    return DONE;
  }

  private end(gaveUp: boolean): void {
    const won = !gaveUp && isSolved(this.puzzle);
    const hasHeld = !breakerWins({ won, gaveUp }, this.seats);
    this.outcome = {
      won,
      gaveUp,
      guesses: this.moves.length,
      points: hasHeld ? this.rules.misses + 1 : missesOf(this.puzzle),
    };
    // Only a person who failed to find the word may prefer not to know it.
    if (won || this.seats.breaker === 'computer') this.reveal(true);
  }
}
