import { isDeepStrictEqual } from 'node:util';
import type { HangmanRules } from '../config/hangman.js';
import { SetupError } from '../core/errors.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { difficultyOf } from './difficulty.js';
import type { WordList } from './word-list.js';

/** Deals words without putting them back, so that none repeats until all have been played. */
export class WordBag {
  private left: string[] = [];
  private graded?: readonly string[];

  constructor(
    private readonly rules: HangmanRules,
    private readonly list: WordList,
    private readonly random: RandomGenerator,
  ) {}

  /** All the words that the rules allow. */
  get pool(): readonly string[] {
    const { words, category, difficulty } = this.rules;
    this.graded ??=
      words || category ? [] : this.list.words.filter((word) => difficultyOf(word) === difficulty);
    // A list that a test binds may have no word of that difficulty.
    return this.graded.length > 0 ? this.graded : this.list.words;
  }

  draw(): string {
    this.refillIfEmpty();
    return this.left.splice(drawPlace(this.random, this.left), 1)[0]!;
  }

  /** Draws from all the words, whichever have been played. */
  drawFromPool(random: RandomGenerator): string {
    const { pool } = this;
    return pool[drawPlace(random, pool)]!;
  }

  /** For a word that is in play without having been drawn, as in a resumed round. */
  remove(word: string): void {
    this.refillIfEmpty();
    this.left = this.left.filter((other) => other !== word);
  }

  /** Goes on where another bag of the same words has got to. */
  continueFrom(other: WordBag): void {
    if (other.left.length > 0 && isDeepStrictEqual(this.pool, other.pool)) this.left = other.left;
  }

  private refillIfEmpty(): void {
    if (this.left.length === 0) this.left = [...this.pool];
  }
}

function drawPlace(random: RandomGenerator, words: readonly string[]): number {
  if (words.length === 0) throw new SetupError('The WordList is empty. Give it a word.');
  return random.nextInt(words.length);
}
