import { range } from '../../core/lists.js';
import type { RandomGenerator } from './random-generator.js';

/** Gives the place of one of these words. */
export type PickWord = (words: readonly string[]) => number;

/** Remembers the words that were dealt, so that none comes again until its list is used up. */
export class WordBag {
  private readonly played = new Set<string>();

  pick(words: readonly string[], random: RandomGenerator): number {
    const { played } = this;
    if (words.every((word) => played.has(word))) for (const word of words) played.delete(word);
    const left = range(words.length).filter((place) => !played.has(words[place]!));
    const place = left[random.nextInt(left.length)]!;
    played.add(words[place]!);
    return place;
  }

  /** For a word that is in play without having been picked, as in a resumed round. */
  remove(word: string): void {
    this.played.add(word);
  }

  /** Goes on where the bag of other rules has got to. */
  continueFrom(other: WordBag): void {
    if (other === this || other.played.size === 0) return;
    for (const word of other.played) this.played.add(word);
  }
}
