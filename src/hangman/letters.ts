import { type Result, fail, ok } from '../core/result.js';
import { quoted } from '../core/text.js';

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

/** Why a tidy, trimmed text cannot be played. */
export function checkWord(word: string): string | undefined {
  if (word.length > MAX_LENGTH) return `It is longer than ${MAX_LENGTH} characters.`;
  if (/^[A-Z][A-Z '-]*$/.test(word)) return undefined;
  const stray = /[^\p{L}\p{M} '-]/u.exec(word);
  if (stray) return `${quoted(stray[0])} is not a letter, space, hyphen or apostrophe.`;
  return /\p{L}/u.test(word) ? undefined : 'A word needs at least one letter.';
}

export function parseWord(text: string): Result<string> {
  const word = tidy(text).trim();
  const fault = checkWord(word);
  return fault ? fail(fault) : ok(word);
}

export function parseLetter(text: string, tried: readonly string[]): Result<string> {
  const letter = fold(tidy(text).trim());
  if (letter === '') return fail('You typed nothing. Type one letter.');
  if (!/^[\p{L}\p{M}]+$/u.test(letter)) return fail(`${quoted(text.trim())} is not a letter.`);
  if ([...letter].length > 1) return fail('Guess one letter at a time.');
  return tried.includes(letter) ? fail(`You have already tried ${letter}.`) : ok(letter);
}
