import type { Wording } from '../wording/wording.js';

const BAR = 40;

/** A line for each number of guesses, from the first that occurs to the last. */
export function drawHistogram(
  counts: readonly number[],
  plain: boolean,
  wording: Wording,
): string[] {
  const most = Math.max(...counts);
  const lines = counts.map((count, index) => {
    const guesses = String(index + 1).padStart(String(counts.length).length);
    const bar = (plain ? '#' : '█').repeat(Math.ceil((BAR * count) / most));
    return `  ${guesses}  ${wording.number(count).padStart(wording.number(most).length)}  ${bar}`.trimEnd();
  });
  return lines.slice(counts.findIndex((count) => count > 0));
}
