import { reasonOf } from '../core/errors.js';
import { type Result, fail, ok } from '../core/result.js';

/** JSON, or JSON Lines. A mistake is named by its line. */
export function parseJson(text: string): Result<unknown> {
  const asList = (): string => `[${text.trimEnd().replace(/(?<=\S) *\n/g, ',\n')}]`;
  try {
    return ok(JSON.parse(text));
  } catch {
    try {
      return ok(JSON.parse(asList()));
    } catch {
      // The reading that gets further is the one that was meant.
      const line = Math.max(lineOfMistake(text.trimEnd()), lineOfMistake(asList()));
      return fail(
        `looks like JSON, but is not valid at line ${line}. Check the commas, quotes and brackets there and on the line before.`,
      );
    }
  }
}

/** Node gives no position for many mistakes, so this finds the longest start that has none. */
function lineOfMistake(text: string): number {
  let [sound, faulty] = [0, text.length + 1];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    if (isSoundSoFar(text.slice(0, middle))) sound = middle;
    else faulty = middle;
  }
  return lineAt(text, sound);
}

function isSoundSoFar(start: string): boolean {
  try {
    JSON.parse(start);
    return true;
  } catch (error) {
    return new RegExp(`^Unexpected end|JSON at position ${start.length}\\b`).test(reasonOf(error));
  }
}

/** Where a string or a number first stands in valid JSON. */
export function lineOfValue(text: string, value: unknown): number {
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:[\]{}]+/g))
    if (JSON.parse(token) === value) return lineAt(text, index);
  return 1;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
