import type { HangmanRules } from '../config/hangman.js';
import type { Seats } from '../config/players.js';
import { type Result, fail, ok } from '../core/result.js';
import { narrowed } from '../core/text.js';
import { type ActionHandlers, DONE } from '../session/actions.js';
import type { GameRound, Outcome } from '../session/edition.js';
import { breakerWins } from '../session/match.js';
import type { GameEvent } from '../session/view.js';
import type { Moves } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import { keyboardFor } from './alphabet.js';
import { clueFor } from './clue.js';
import {
  type KnownLetters,
  NOTHING_KNOWN,
  isSolved,
  knownLetters,
  missesOf,
} from './known-letters.js';
import type { LetterAdvice, LetterAdviser } from './letter-adviser.js';
import { checkWord, isGap } from './letters.js';
import type { Spelling } from './spelling.js';
import type { WordAdversary } from './word-adversary.js';
import type { WordList } from './word-list.js';

/** In a save, this starts a move that is a whole word. */
const WHOLE_WORD = '=';

/** What the rounds of one edition share. */
export interface Vocabulary {
  readonly rules: HangmanRules;
  readonly list: WordList;
  readonly alphabet: readonly string[];
  readonly spelling: Spelling;
  readonly adviser: LetterAdviser;
  readonly adversary: WordAdversary;
}

interface HangmanState {
  readonly word: string;
  readonly known: KnownLetters;
  readonly hits: readonly boolean[];
  readonly alphabet: readonly string[];
  readonly hint?: string;
  readonly clue?: string;
  readonly revealed?: boolean;
}

export class HangmanRound implements GameRound {
  private readonly events: GameEvent[] = [];
  /** Empty until it is set. */
  private word = '';
  private known: KnownLetters = NOTHING_KNOWN;
  private readonly moves: string[] = [];
  /** Whether each move found something. */
  private readonly hits: boolean[] = [];
  private alphabet: readonly string[];
  private hint?: string;
  /** Once it has been asked for. */
  private clue?: string;
  private ended?: Outcome;
  /** After a loss, `undefined` until the player has said whether to show the word. */
  private revealed?: boolean;

  constructor(
    readonly seats: Seats,
    readonly isFair: boolean,
    private readonly words: Vocabulary,
    private readonly wording: Wording,
  ) {
    this.alphabet = words.alphabet;
  }

  get outcome(): Outcome | undefined {
    return this.ended;
  }

  /** For the describer. */
  get state(): HangmanState {
    const { word, known, hits, alphabet, hint, clue, revealed } = this;
    return { word, known, hits, alphabet, hint, clue, revealed };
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
        phase === 'secret' &&
        (({ input }) => this.setWord(this.words.spelling.parseWord(String(input)))),
      guess:
        phase === 'guess' &&
        (({ input }) => this.guessLetter(this.words.spelling.parseLetter(String(input)))),
      word: phase === 'guess' && (({ input }) => this.guessWord(input)),
      step: phase === 'computer' && (() => this.guessLetter(ok(this.advice().letter))),
      hint: phase === 'guess' && (() => this.advise()),
      clue: phase === 'guess' && this.clueAction(),
      reveal: phase === 'reveal' && (({ show }) => this.reveal(show)),
    };
  }

  setWord(word: Result<string>): Result<string> {
    if (!word.ok) return word;
    const { spelling } = this.words;
    const { alphabet } = this;
    this.word = word.value;
    this.known = knownLetters(this.word, NOTHING_KNOWN, spelling);
    this.alphabet = keyboardFor(spelling.keysOf(this.word), alphabet, spelling);
    this.events.push('started');
    return DONE;
  }

  /** The word is already the one that an adversary changed to, so nothing is dodged again. */
  replay({ secret, moves, notes }: Moves): Result<string> {
    const { spelling } = this.words;
    const { wording } = this;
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
          if (!this.outcome && !this.known.tried.includes(letter)) this.playLetter(letter);
        }
    }
    if (moves.length > 0) this.events.splice(0, Infinity, 'resumed');
    return DONE;
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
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
    if (this.known.tried.includes(letter)) return fail(wording.say('letterTried', { letter }));
    if (!this.alphabet.includes(letter))
      return fail(wording.say('letterNotInAlphabet', { letter }));
    this.dodge({ letter });
    this.playLetter(letter);
    return DONE;
  }

  private guessWord(text: string): Result<string> {
    const { spelling } = this.words;
    const { wording } = this;
    // The history puts a semicolon between moves, and a sign makes no difference to a guess.
    const word = spelling.parseWord(narrowed(text).replaceAll(';', ','));
    if (!word.ok) return word;
    if (this.known.wrongWords.some((wrong) => this.isSameWord(wrong, word.value)))
      return fail(wording.say('letterTried', { letter: word.value }));
    const letter = this.lettersOf(word.value).find((each) => !this.alphabet.includes(each));
    if (letter) return fail(wording.say('letterNotInAlphabet', { letter }));
    this.dodge({ keys: spelling.keysOf(word.value) });
    this.playWord(word.value);
    return DONE;
  }

  /** What counts in a whole word: no gaps, and ß may be typed as SS. */
  private lettersOf(word: string): string[] {
    return [...this.words.spelling.keysOf(word).replaceAll('ß', 'SS')].filter((key) => !isGap(key));
  }

  /** The digits show, so a guess may leave them out. It may not have others. */
  private isSameWord(guess: string, word: string): boolean {
    const digitsOf = (text: string): string => text.replace(/\P{N}/gu, '');
    return (
      this.lettersOf(guess).join() === this.lettersOf(word).join() &&
      ['', digitsOf(word)].includes(digitsOf(guess))
    );
  }

  private dodge(guess: Parameters<WordAdversary['dodge']>[2]): void {
    if (this.seats.maker === 'adversary')
      this.word = this.words.adversary.dodge(this.word, this.known, guess, this.clue);
  }

  private playLetter(letter: string): void {
    const tried = { ...this.known, tried: [...this.known.tried, letter] };
    this.advance(letter, knownLetters(this.word, tried, this.words.spelling), 'guessed');
  }

  private playWord(guess: string): void {
    const { known, word } = this;
    const { spelling } = this.words;
    const change = this.isSameWord(guess, word)
      ? { pattern: spelling.cellsOf(word) }
      : { wrongWords: [...known.wrongWords, guess] };
    this.advance(WHOLE_WORD + guess, { ...known, ...change }, 'wordGuessed');
  }

  private advance(move: string, known: KnownLetters, event: GameEvent): void {
    this.moves.push(move);
    this.hits.push(missesOf(known) === missesOf(this.known));
    [this.known, this.hint] = [known, undefined];
    this.events.push(event);
    if (isSolved(known) || missesOf(known) >= this.words.rules.misses) this.end(false);
  }

  private advice(): LetterAdvice {
    return this.words.adviser.advise(this.known, this.alphabet);
  }

  private advise(): Result<string> {
    const { letter, fitting, containing } = this.advice();
    this.hint = letter;
    const reason =
      fitting === 0 ? 'letterBySpelling' : fitting === 1 ? 'letterInOnlyWord' : 'letterInWords';
    return ok(this.wording.say(reason, { letter, containing, count: fitting }));
  }

  private clueAction(): ActionHandlers['clue'] {
    const { list } = this.words;
    const { wording } = this;
    const clue = this.clue ?? clueFor(list, this.word);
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
    const won = !gaveUp && isSolved(this.known);
    const hasHeld = !breakerWins({ won, gaveUp }, this.seats);
    this.ended = {
      won,
      gaveUp,
      guesses: this.moves.length,
      points: hasHeld ? this.words.rules.misses + 1 : missesOf(this.known),
    };
    // Only a person who failed to find the word may prefer not to know it.
    if (won || this.seats.breaker === 'computer') this.reveal(true);
  }
}
