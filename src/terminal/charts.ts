import { range } from '../core/lists.js';
import type { Wording } from '../wording/wording.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const LONGEST_BAR = 40;

/** Upright bars, as lines from the top. A wide bar leaves a column free beside it. */
export function barChart(
  values: readonly number[],
  most: number,
  height: number,
  width: number,
): string[] {
  const eighths = values.map((value) => Math.ceil((8 * height * value) / most));
  return range(height).map((line) =>
    eighths
      .map((count) =>
        EIGHTHS[Math.max(0, Math.min(8, count - 8 * (height - 1 - line)))]!.repeat(
          Math.max(1, width - 1),
        ).padEnd(width),
      )
      .join('')
      .trimEnd(),
  );
}

/** A line for each number of guesses, from the first that occurs to the last. */
export function drawHistogram(
  counts: readonly number[],
  plain: boolean,
  wording: Wording,
): string[] {
  const most = Math.max(...counts);
  const lines = counts.map((count, index) => {
    const guesses = String(index + 1).padStart(String(counts.length).length);
    const bar = (plain ? '#' : '▇').repeat(Math.ceil((LONGEST_BAR * count) / most));
    return `  ${guesses}  ${wording.number(count).padStart(wording.number(most).length)}  ${bar}`.trimEnd();
  });
  return lines.slice(counts.findIndex((count) => count > 0));
}
