import { clueFor } from './clue.js';
import { type KnownLetters, wordMatcher } from './known-letters.js';
import type { Spelling } from './spelling.js';
import type { WordList } from './word-list.js';

/** Changes its word to dodge each guess, but only ever to one that fits all that has been shown. */
export class WordAdversary {
  constructor(
    private readonly pool: readonly string[],
    private readonly list: WordList,
    private readonly spelling: Spelling,
  ) {}

  /** A word of the largest group that the guess leaves. Of equal groups, a miss is chosen. */
  dodge(
    word: string,
    known: KnownLetters,
    guess: { letter: string } | { keys: string },
    clue?: string,
  ): string {
    const { spelling, list } = this;
    const fits = wordMatcher(known, spelling);
    // An accent or a vowel sign that shows has to stay too.
    const showsAlike = (other: string): boolean =>
      spelling.cellsOf(other).every((cell, at) => (known.pattern[at] ?? cell) === cell);
    const groups = new Map<string, string[]>();
    for (const other of new Set([word, ...this.pool])) {
      const keys = spelling.keysOf(other);
      if (
        !fits(keys) ||
        !showsAlike(other) ||
        (clue && other !== word && clueFor(list, other) !== clue)
      )
        continue;
      if ('keys' in guess && keys === guess.keys) continue;
      const places =
        'letter' in guess
          ? [...keys].flatMap((key, at) => (key === guess.letter ? [at] : [])).join()
          : '';
      if (!groups.get(places)?.push(other)) groups.set(places, [other]);
    }
    const [largest] = [...groups].sort(
      ([a, one], [b, other]) => other.length - one.length || a.length - b.length,
    );
    return largest?.[1][0] ?? word;
  }
}
