import type * as StringWidth from 'string-width';
import type * as WrapAnsi from 'wrap-ansi';
import { graphemes } from '../core/text.js';

// Loading these two starts Intl, which is slow, so the bundle does it at their first use.
/* eslint-disable @typescript-eslint/no-require-imports */
const stringWidth = (text: string): number =>
  (require('string-width') as typeof StringWidth).default(text);
const wrapAnsi = (text: string, width: number): string =>
  (require('wrap-ansi') as typeof WrapAnsi).default(text, width, { hard: true });
/* eslint-enable @typescript-eslint/no-require-imports */

/** Latin letters, box drawing and the board's own signs: one column each. */
const NARROW = /^[\n -~\xa1-\xac\xae-\u024f\u2500-\u259f…●○▲▼›‹◄−–’←↑→↓✓✗★•]*$/;

const INDENT = '  ';

export function isNarrow(text: string): boolean {
  return NARROW.test(text);
}

export function widthOf(text: string): number {
  return isNarrow(text) ? text.length : stringWidth(text);
}

/** Splitting into graphemes is slow, and narrow text does not need it. */
export function charactersOf(text: string): Iterable<string> {
  return isNarrow(text) ? text : graphemes(text);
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

/** Breaks unstyled text at spaces, and inside a word only if it is too wide. An indent is kept. */
export function wrap(text: string, width: number): string[] {
  return text.split('\n').flatMap((line) => {
    if (widthOf(line) <= width) return [line];
    const indent = line.startsWith(INDENT) && width > 2 * INDENT.length ? INDENT : '';
    const wrapped = wrapAnsi(line, Math.max(1, width - indent.length));
    return wrapped.split('\n').map((part) => indent + part);
  });
}

export function wrapAll(texts: readonly string[], width: number): string[] {
  return texts.flatMap((text) => wrap(text, width));
}

export function cutTo(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${flow([...charactersOf(text)], width - 1, '')[0]}…`;
}

/** A word is cut only if it is the first. */
export function cutAtWord(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return `${cutTo(flow(text.split(' '), width - 2, ' ')[0]!.replace(/[ ·,:]+$/, ''), width - 2)} …`;
}
