import { quoted } from '../core/text.js';
import type { Wording } from '../wording/wording.js';

const MAX_LENGTH = 60;
/** Tidying a long run of combining marks takes seconds, so a text this long is refused first. */
const MAX_UNTIDY_LENGTH = 600;

/** These show from the start; all else in a word is a letter. In this order they fit inside `[…]`. */
export const GAPS: string = " '·-";

export function isGap(character: string): boolean {
  return character.length === 1 && GAPS.includes(character);
}

/** Very long input is slow to normalise, so a short invalid word stands in for it. */
export function shortened(text: string): string {
  return text.length < MAX_UNTIDY_LENGTH ? text : 'X'.repeat(MAX_LENGTH + 1);
}

/** Why a tidy, trimmed text cannot be played. */
export function checkWord(word: string, wording: Wording): string | undefined {
  if (word.length > MAX_LENGTH) return wording.say('wordTooLong', { count: MAX_LENGTH });
  if (/^[A-Z][A-Z '-]*$/.test(word)) return undefined;
  const stray = /[^\p{L}\p{M}\p{Join_Control} '·-]/u.exec(word);
  if (stray) return wording.say('strayInWord', { typed: quoted(stray[0]) });
  return /\p{L}/u.test(word) ? undefined : wording.say('wordNeedsLetter');
}
