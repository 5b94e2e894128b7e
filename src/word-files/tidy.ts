import { fractionOf, sampleOfLines } from './entry.js';

/** Capitals, composed, with plain gaps. Works on many lines at once. In Turkish, i becomes İ. */
export function tidy(text: string, isTurkish: boolean = false): string {
  const plain = (isTurkish ? text.replaceAll('i', 'İ') : text).replace(
    /[^\S\n]{2,}|[^\S\n ]/g,
    ' ',
  );
  if (/^[\n -~]*$/.test(plain)) return plain.toUpperCase();
  return plain
    .replace(/[^ß]+/g, (run) => run.toUpperCase()) // ß would become two letters
    .normalize()
    .replace(
      /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{M}+|[\u00ad\u200b\u200e\u200f\u0640]/gu,
      '',
    )
    .replaceAll('ẞ', 'ß')
    .replace(/[’‘ʼ´`]/g, "'")
    .replace(/[‐‑–—]/g, '-');
}

/** One Turkish name does not make a list Turkish. */
export function looksTurkish(words: readonly string[]): boolean {
  return fractionOf(sampleOfLines(words), (word) => /[ıİ]/.test(word)) > 0.05;
}
