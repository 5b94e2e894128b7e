import { oneLine, quoted } from '../core/text.js';
import type { Wording } from '../wording/wording.js';

const MAX_LENGTH = 60;
/** Tidying a long run of combining marks takes seconds, so a text this long is refused first. */
const MAX_UNTIDY_LENGTH = 600;

/** Whatever is no letter shows from the start: a space, a digit or any sign. */
export function isGap(character: string): boolean {
  if (character <= 'z') return !/[a-z]/i.test(character);
  return !/^[\p{L}\p{M}\p{Join_Control}]/u.test(character);
}

/** Very long input is slow to normalise, so a short invalid word stands in for it. */
export function shortened(text: string): string {
  return text.length < MAX_UNTIDY_LENGTH ? text : 'X'.repeat(MAX_LENGTH + 1);
}

/** Why a tidy, trimmed text cannot be played. */
export function checkWord(word: string, wording: Wording): string | undefined {
  if (word.length > MAX_LENGTH) return wording.say('wordTooLong', { count: MAX_LENGTH });
  if (/^[A-Z][A-Z '-]*$/.test(word)) return undefined;
  // The replacement character stands where a letter was lost.
  const stray = [...word].find((sign) => sign === '\ufffd' || oneLine(sign) !== sign);
  if (stray) return wording.say('strayInWord', { typed: quoted(stray) });
  return /\p{L}/u.test(word) ? undefined : wording.say('wordNeedsLetter');
}

/** Whether it has no digit or sign. The formats of a file are told apart by where such words stand. */
export function isPlainWord(word: string): boolean {
  if (word.length > MAX_LENGTH) return false;
  return (
    /^[A-Z][A-Z '-]*$/.test(word) ||
    (/^[\p{L}\p{M}\p{Join_Control} '·-]+$/u.test(word) && /\p{L}/u.test(word))
  );
}
