import { type Result, fail, ok } from '../core/result.js';
import { narrowed, quoted } from '../core/text.js';
import type { Wording } from '../wording/wording.js';

const MAX_LENGTH = 60;
/** A stroke is an accent too, but Unicode does not take it apart. */
const STROKED: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H' };

/** Spaces, hyphens and apostrophes show from the start; all else in a word is a letter. */
export function isGap(character: string): boolean {
  return character === ' ' || character === '-' || character === "'";
}

/** Capitals, one code point to a letter, and plain gaps. Works on many lines at once. */
export function tidy(text: string): string {
  const plain = text.replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ');
  if (/^[\n -~]*$/.test(plain)) return plain.toUpperCase();
  return plain
    .replace(/[^ß]+/g, (run) => run.toUpperCase()) // ß would become two letters
    .normalize()
    .replace(/(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{M}+|[\u00ad\u200b]/gu, '')
    .replaceAll('ẞ', 'ß')
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[‐‑–—]/g, '-');
}

/** The letters that guess a tidy text. Й is no accented И, so only Latin and Greek fold. */
export function fold(text: string): string {
  return text.replace(/[\u00c0-\u024f\u0370-\u03ff\u1e00-\u1fff]/g, (letter) => {
    const bare = letter.normalize('NFD').charAt(0);
    return STROKED[bare] ?? bare;
  });
}

/** Cuts them to a length that is still refused: tidying a long run of combining marks takes seconds. */
export function withoutOverlongLines(text: string): string {
  return text.replace(/^.{600,}/gm, (line) =>
    line.trim().length < 600 ? line.trim() : 'X'.repeat(MAX_LENGTH + 1),
  );
}

/** Why a tidy, trimmed text cannot be played. */
export function checkWord(word: string, wording: Wording): string | undefined {
  if (word.length > MAX_LENGTH) return wording.say('wordTooLong', { count: MAX_LENGTH });
  if (/^[A-Z][A-Z '-]*$/.test(word)) return undefined;
  const stray = /[^\p{L}\p{M} '-]/u.exec(word);
  if (stray) return wording.say('strayInWord', { typed: quoted(stray[0]) });
  return /\p{L}/u.test(word) ? undefined : wording.say('wordNeedsLetter');
}

export function parseWord(text: string, wording: Wording): Result<string> {
  const word = tidy(withoutOverlongLines(text)).trim();
  const fault = checkWord(word, wording);
  return fault ? fail(fault) : ok(word);
}

export function parseLetter(
  text: string,
  tried: readonly string[],
  wording: Wording,
): Result<string> {
  const letter = fold(tidy(narrowed(text)).trim());
  if (letter === '') return fail(wording.say('noLetterTyped'));
  if (!/^[\p{L}\p{M}]+$/u.test(letter))
    return fail(wording.say('notALetter', { typed: quoted(text.trim()) }));
  if ([...letter].length > 1) return fail(wording.say('oneLetterOnly'));
  return tried.includes(letter) ? fail(wording.say('letterTried', { letter })) : ok(letter);
}
