export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Letters by how many entries of the shipped list contain them. */
const COMMONEST_FIRST = 'EARTINOLSCUDPMHGYBFVWKXQJZ';

/** The misses of a player who tries letters from the commonest down, whatever shows. */
function missesInOrder(word: string): number {
  const found = [...COMMONEST_FIRST].map((letter) => word.includes(letter));
  return found.slice(0, found.lastIndexOf(true)).filter((hit) => !hit).length;
}

/** The limits cut the shipped list into rough thirds. */
export function difficultyOf(word: string): Difficulty {
  const misses = missesInOrder(word);
  return misses <= 8 ? 'easy' : misses <= 12 ? 'normal' : 'hard';
}
