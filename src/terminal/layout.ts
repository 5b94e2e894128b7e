import { stripVTControlCharacters } from 'node:util';
import { graphemes } from '../core/text.js';

/** Latin letters, box drawing and the board's own signs: one column each. */
// eslint-disable-next-line no-control-regex -- line ends and styles take no room
const NARROW = /^[\n\x1b -~\xa1-\xac\xae-\u024f\u2500-\u259f…●○▲▼›‹◄−–’←↑→↓✓✗]*$/;

let measure: (text: string) => number = (text) => text.length;

/** The tables of wide characters are slow to load, so they are loaded only for text that needs them. */
export async function prepareWidths(text: string): Promise<void> {
  if (!NARROW.test(text)) measure = (await import('string-width')).default;
}

export function widthOf(styled: string): number {
  const text = styled.includes('\x1b') ? stripVTControlCharacters(styled) : styled;
  return NARROW.test(text) ? text.length : measure(text);
}

export function widest(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Puts items on as few lines as they fit. */
export function flow(items: readonly string[], width: number, gap: string = ' '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}${gap}${item}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines;
}

/** Breaks unstyled text at spaces, and inside a word only if it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => {
    if (widthOf(line) <= width) return [line];
    const words = line
      .split(' ')
      .flatMap((word) => (widthOf(word) > width ? flow(graphemes(word), width, '') : [word]));
    return flow(words, width);
  });
}

export function sideBySide(
  left: readonly string[],
  right: readonly string[],
  gap: number,
): string[] {
  const width = widest(left) + gap;
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, at) =>
    right[at] ? padded(left[at] ?? '', width) + right[at] : (left[at] ?? ''),
  );
}

/** The lines of as many rules as fit. Each shows whole or not at all. */
export function wholeRules(rules: readonly string[], columns: number, rows: number): string[] {
  const lines: string[] = [];
  for (const rule of rules.map((text) => wrap(text, columns))) {
    if (lines.length + rule.length > rows) break;
    lines.push(...rule);
  }
  return lines;
}
