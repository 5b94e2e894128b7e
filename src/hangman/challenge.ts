// People keep their codes, so nothing here may change its order.
import { inLanguage, lettersApart } from '../config/hangman.js';
import { loadConfig } from '../config/load.js';
import { ok } from '../core/result.js';
import { type ChallengeFormat, readText, textDigits } from '../session/rules/challenge-code.js';
import { digitsOfRules, readRuleDigits } from '../session/rules/rule.js';
import { MISSES } from './rules.js';

/** The misses, the letters that stay apart, and the word. The word travels without its list. */
export const HANGMAN_CHALLENGE: ChallengeFormat = {
  id: 1,
  write({ rules: config, secret }) {
    const apart = lettersApart(inLanguage(config.hangman, config.language));
    return ok([
      ...digitsOfRules([MISSES], config),
      [Number(apart === 'all'), 2],
      ...textDigits(apart === 'all' ? '' : apart.join(''), PLAIN_LETTERS),
      ...textDigits(secret, PLAIN_LETTERS),
    ]);
  },
  read(take) {
    const { misses } = readRuleDigits([MISSES], take).hangman!;
    const isAllApart = take(2) === 1;
    const apart = [...readText(take, PLAIN_LETTERS)];
    const hangman = { misses, foldAccents: apart.length > 0 ? apart : !isAllApart };
    return { rules: loadConfig({ overrides: { hangman } }), secret: readText(take, PLAIN_LETTERS) };
  },
};

const PLAIN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ '-";
