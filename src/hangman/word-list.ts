import { type Result, fail, ok } from '../core/result.js';
import { readTextFile } from '../core/text-file.js';
import { type Token, token } from '../core/token.js';
import type { Wording } from '../wording/wording.js';
import { checkWord, tidy, withoutOverlongLines } from './letters.js';

export interface WordList {
  readonly words: readonly string[];
  /** A line for each entry that was skipped, and why. */
  readonly warnings?: readonly string[];
}
export const WordList: Token<WordList> = token('WordList');

const MAX_BYTES = 32 * 1024 * 1024;
const MAX_WARNINGS = 20;
const BULLET = /^[-*•] /;

/** One entry a line. Blank lines and repeats mean nothing. */
export function readWordList(path: string, wording: Wording): Result<WordList> {
  const text = readTextFile(path, MAX_BYTES);
  if (!text.ok) return text;
  const words = new Set<string>();
  const warnings: string[] = [];
  let skipped = 0;
  tidy(withoutOverlongLines(text.value))
    .split('\n')
    .forEach((line, index) => {
      const word = line.trim().replace(BULLET, '');
      if (word === '') return;
      const fault = checkWord(word, wording);
      if (!fault) words.add(word);
      else if (skipped++ < MAX_WARNINGS)
        warnings.push(
          wording.say('lineSkipped', { file: path, line: String(index + 1), reason: fault }),
        );
    });
  if (skipped > MAX_WARNINGS) {
    warnings.push(wording.say('moreLinesSkipped', { file: path, count: skipped - MAX_WARNINGS }));
  }
  if (words.size > 0) return ok({ words: [...words], warnings });
  return fail(
    [...warnings, `${path} has no usable word. Put one word or phrase on each line.`].join('\n'),
  );
}
