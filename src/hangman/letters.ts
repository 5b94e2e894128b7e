import { quoted } from '../core/text.js';
import type { Wording } from '../wording/wording.js';

const MAX_LENGTH = 60;
/** Tidying a long run of combining marks takes seconds, so a text this long is refused first. */
const MAX_UNTIDY_LENGTH = 600;

/** What a word from a list may have beside what a person may type. */
const SIGNS = '0123456789.,!?¡¿&+%…';
/** These show from the start; all else in a word is a letter. In this order they fit inside `[…]`. */
export const GAPS: string = `${SIGNS} '·-`;

/** A comma with no space after it is left over from a table. */
const ANY_SIGN = new RegExp(`(?!,[^ \\d])[${SIGNS}]`, 'g');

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

/** The same, for an entry of a list, which may have digits and signs: "Apollo 13". */
export function checkEntry(entry: string, wording: Wording): string | undefined {
  return checkWord(entry.replace(ANY_SIGN, ' '), wording);
}
