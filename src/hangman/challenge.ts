// People keep their codes, so nothing here may change its order.
import { inLanguage, lettersApart } from '../config/hangman.js';
import { loadConfig } from '../config/load.js';
import { ok } from '../core/result.js';
import type { ChallengeFormat, Digit, TakeDigit } from '../session/rules/challenge-code.js';
import { digitOf, readDigit } from '../session/rules/rule.js';
import { MISSES } from './rules.js';

/** The misses, the letters that stay apart, and the word. The word travels without its list. */
export const HANGMAN_CHALLENGE: ChallengeFormat = {
  id: 1,
  write({ rules: config, secret }) {
    const apart = lettersApart(inLanguage(config.hangman, config.language));
    return ok([
      digitOf(MISSES, config),
      [Number(apart === 'all'), 2],
      ...textDigits(apart === 'all' ? '' : apart.join('')),
      ...textDigits(secret),
    ]);
  },
  read(take) {
    const misses = Number(readDigit(MISSES, take));
    const isAllApart = take(2) === 1;
    const apart = [...readText(take)];
    const hangman = { misses, foldAccents: apart.length > 0 ? apart : !isAllApart };
    return { rules: loadConfig({ overrides: { hangman } }), secret: readText(take) };
  },
};

const PLAIN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ '-";

/** After the plain letters come one value for any other character, and one for the end. */
function textDigits(text: string): Digit[] {
  const digits = text.split('').flatMap((unit): Digit[] =>
    PLAIN_LETTERS.includes(unit)
      ? [[PLAIN_LETTERS.indexOf(unit) + 2, 31]]
      : [
          [1, 31],
          [unit.charCodeAt(0), 0x10000],
        ],
  );
  return [...digits, [0, 31]];
}

function readText(take: TakeDigit): string {
  let text = '';
  for (let value = take(31); value > 0; value = take(31))
    text += value === 1 ? String.fromCharCode(take(0x10000)) : PLAIN_LETTERS[value - 2]!;
  return text;
}
