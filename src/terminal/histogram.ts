import { grouped } from '../core/text.js';

const BAR = 40;

/** A line for each number of guesses, from the first that occurs to the last. */
export function drawHistogram(counts: readonly number[], plain: boolean): string[] {
  const most = Math.max(...counts);
  const lines = counts.map((count, index) => {
    const guesses = String(index + 1).padStart(String(counts.length).length);
    const bar = (plain ? '#' : '█').repeat(Math.ceil((BAR * count) / most));
    return `  ${guesses}  ${grouped(count).padStart(grouped(most).length)}  ${bar}`.trimEnd();
  });
  return lines.slice(counts.findIndex((count) => count > 0));
}
