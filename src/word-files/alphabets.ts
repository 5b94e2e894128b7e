import { HANGUL_LETTERS } from './hangul.js';

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** For each script, its alphabets in their own order. The first that has all of a list's letters serves. */
export const SCRIPTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/[A-Z\u00c0-\u024f\u1e00-\u1eff]/, [LATIN]],
  [/[\u0370-\u03ff]/, ['ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ']],
  [
    /[\u0400-\u052f]/,
    [
      'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
      'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
      'АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ',
      'АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ',
      'АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ',
    ],
  ],
  [/[\u05d0-\u05ea]/, ['אבגדהוזחטיכלמנסעפצקרשת']],
  [/[\u0620-\u06d3]/, ['ابتثجحخدذرزسشصضطظعغفقكلمنهوي', 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی']],
  [/[\u0900-\u097f]/, ['अआइईउऊऋएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह']],
  [/[\u3131-\u3163]/, [HANGUL_LETTERS]],
];

/** The alphabet that lacks the fewest of these letters. */
export function nearestAlphabet(alphabets: readonly string[], letters: readonly string[]): string {
  const lacking = (alphabet: string): number =>
    letters.filter((letter) => !alphabet.includes(letter)).length;
  return alphabets.reduce((best, each) => (lacking(each) < lacking(best) ? each : best));
}

/** These letters and the rest of their alphabets, so that a keyboard gives no word away. */
export function withWholeAlphabets(letters: readonly string[]): string[] {
  const alphabets = SCRIPTS.filter(([script]) => letters.some((letter) => script.test(letter))).map(
    ([, known]) => nearestAlphabet(known, letters),
  );
  return [...new Set([...letters, ...alphabets.join('')])];
}
