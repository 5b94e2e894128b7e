import { readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { packageFile } from '../../src/core/package-file.js';
import { tempFile } from './files.js';

/** Cyrillic for every letter, and a fifth longer, as German is. */
function disguise(phrase) {
  if (typeof phrase !== 'string')
    return Object.fromEntries(Object.entries(phrase).map(([form, text]) => [form, disguise(text)]));
  const cyrillic = (word) =>
    [...(word + word.slice(0, word.length / 5))]
      .map((letter) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 32)))
      .join('');
  return phrase.replace(/\{\w+\}|[A-Za-z]+/g, (word) =>
    word.startsWith('{') ? word : cyrillic(word),
  );
}

let catalogue;

/** The path of a file that the tests share, so none may change it. */
export function pseudoCatalogue() {
  const english = () => parse(readFileSync(packageFile('config/languages/en.yaml'), 'utf8'));
  return (catalogue ??= tempFile('ru.yaml', stringify({ ...disguise(english()), locale: 'ru' })));
}

/** What is the same in every language: paths, commands, and the names that a config uses. */
const UNTRANSLATED =
  /\S*\/\S*|\S+\.(yaml|txt)|mastermind( hangman)? (--.* )?--\S+( \S+)?|English|Deutsch|Español|first-consistent|knuth|most-parts|expected-size|entropy|lookahead|optimal|classic|beginner|unique|super|bulls-and-cows|five-letter-\w+|\b(mini|kids|bagels|words|jotto)\b/g;

/** Words in lower case. Keys, codes and Hangman's words are in capitals. */
export function englishIn(text) {
  return text.replace(UNTRANSLATED, '').match(/[A-Za-z]*[a-z]{2}[A-Za-z]*/g) ?? [];
}
