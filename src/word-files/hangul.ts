// A Korean syllable is written as one block, but typed and guessed by its letters.
const INITIALS = [...'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ'];
const VOWELS = 'ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ'.split(
  ' ',
);
const FINALS =
  ' ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ'.split(
    ' ',
  );

export const HANGUL_LETTERS: string = [
  ...INITIALS,
  ...VOWELS.filter(({ length }) => length === 1),
].join('');

export function lettersOfSyllable(syllable: string): string {
  const number = syllable.charCodeAt(0) - '가'.charCodeAt(0);
  const opening = Math.floor(number / FINALS.length);
  return (
    INITIALS[Math.floor(opening / VOWELS.length)]! +
    VOWELS[opening % VOWELS.length]! +
    FINALS[number % FINALS.length]!
  );
}
