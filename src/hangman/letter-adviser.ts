import { sum } from '../core/lists.js';
import { commonestFirst } from './alphabet.js';
import { type KnownLetters, wordMatcher } from './known-letters.js';
import { isGap } from './letters.js';
import type { Spelling } from './spelling.js';
import type { WordList } from './word-list.js';

export interface LetterAdvice {
  readonly letter: string;
  /** How many words of the list fit what is known, and how many of those have the letter. */
  readonly fitting: number;
  readonly containing: number;
}

type Scores = Map<string, number>;

/** How much a blank's neighbours count: both of them, the left, the right, neither. */
const CONTEXT_WEIGHTS = [8, 3, 3, 1];
/** No word holds it. */
const HIDDEN = '\n';
/** Enough of a long list to learn its spelling from. */
const SPELLING_SAMPLE = 20_000;

/** Picks the next letter from what is known and the word list. It never sees the word. */
export class LetterAdviser {
  private folded?: string[];
  private neighbours?: Map<string, Scores>;

  constructor(
    private readonly list: WordList,
    private readonly spelling: Spelling,
  ) {}

  advise(known: KnownLetters, alphabet: readonly string[]): LetterAdvice {
    const untried = alphabet.filter((letter) => !known.tried.includes(letter));
    const fitting = this.wordsThatFit(known, alphabet);
    if (fitting.length === 0) {
      return {
        letter: highest(commonestFirst(untried), this.scoreBySpelling(known, untried)),
        fitting: 0,
        containing: 0,
      };
    }
    const scores: Scores = new Map();
    for (const word of fitting) for (const letter of new Set(word)) add(scores, letter, 1);
    const letter = highest(untried, scores);
    return { letter, fitting: fitting.length, containing: scores.get(letter) ?? 0 };
  }

  private get words(): string[] {
    return (this.folded ??= this.spelling.keysOf(this.list.words.join('\n')).split('\n'));
  }

  private wordsThatFit(known: KnownLetters, alphabet: readonly string[]): string[] {
    const keyboard = new Set(alphabet);
    return this.words
      .filter(wordMatcher(known, this.spelling))
      .filter((word) => [...word].every((key) => keyboard.has(key) || isGap(key)));
  }

  /** Adds up, over the blanks, how often each letter has such neighbours in the list. */
  private scoreBySpelling({ pattern }: KnownLetters, untried: readonly string[]): Scores {
    const spelling = (this.neighbours ??= learnSpelling(this.words));
    const shown = pattern.map((character) =>
      character === null ? HIDDEN : this.spelling.keysOf(character),
    );
    const scores: Scores = new Map();
    shown.forEach((character, place) => {
      if (character !== HIDDEN) return;
      contextsAt(shown, place).forEach((context, kind) => {
        const counts = untried.map((letter) => spelling.get(context)?.get(letter) ?? 0);
        const weight = CONTEXT_WEIGHTS[kind]! / (sum(counts) + 1);
        untried.forEach((letter, index) => add(scores, letter, weight * counts[index]!));
      });
    });
    return scores;
  }
}

function contextsAt(characters: readonly string[], place: number): string[] {
  const [left, right] = [characters[place - 1] ?? ' ', characters[place + 1] ?? ' '];
  return [`${left}_${right}`, `${left}_`, `_${right}`, '_'];
}

function learnSpelling(words: readonly string[]): Map<string, Scores> {
  const spelling = new Map<string, Scores>();
  const stride = Math.ceil(words.length / SPELLING_SAMPLE);
  for (let index = 0; index < words.length; index += stride) {
    const characters = [...words[index]!];
    characters.forEach((letter, place) => {
      for (const context of contextsAt(characters, place)) {
        if (!spelling.has(context)) spelling.set(context, new Map());
        add(spelling.get(context)!, letter, 1);
      }
    });
  }
  return spelling;
}

function add(scores: Scores, letter: string, amount: number): void {
  scores.set(letter, (scores.get(letter) ?? 0) + amount);
}

function highest(letters: readonly string[], scores: Scores): string {
  const score = (letter: string): number => scores.get(letter) ?? 0;
  return letters.reduce((best, letter) => (score(letter) > score(best) ? letter : best));
}
