export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Letters by how many entries of the shipped list contain them. */
const COMMONEST_FIRST = 'EARTINOLSCUDPMHGYBFVWKXQJZ';

/** The misses of a player who tries letters from the commonest down, whatever shows. */
function missesInOrder(word: string): number {
  let lastTry = -1;
  let hits = 0;
  for (let at = 0; at < word.length; at++) {
    const place = COMMONEST_FIRST.indexOf(word[at]!);
    if (place >= 0 && word.indexOf(word[at]!) === at) hits++;
    if (place > lastTry) lastTry = place;
  }
  return lastTry + 1 - hits;
}

/** The limits cut the shipped list into rough thirds. */
export function difficultyOf(word: string): Difficulty {
  const misses = missesInOrder(word);
  return misses <= 8 ? 'easy' : misses <= 12 ? 'normal' : 'hard';
}
