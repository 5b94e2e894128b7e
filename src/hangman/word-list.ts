import { readFileSync } from 'node:fs';
import { type HangmanRules, namesTurkishLetter } from '../config/hangman.js';
import { packageFile } from '../core/package-file.js';
import { type Result, fail, ok } from '../core/result.js';
import { counted, findName, quoted, suggestion } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { type Entry, asWordFile, shortClue } from '../word-files/entry.js';
import { readWordFile } from '../word-files/read.js';
import { looksTurkish, tidy } from '../word-files/tidy.js';
import type { Wording } from '../wording/wording.js';
import { checkWord, isPlainWord, shortened } from './letters.js';

export interface WordList {
  readonly words: readonly string[];
  /** A line for each entry that was skipped, and why. */
  readonly warnings?: readonly string[];
  /** The one category that the words are from, if one was chosen. */
  readonly category?: string;
  /** A word's clue, or else its category. */
  clueOf?(word: string): string | undefined;
  /** What is shown with the word after the round. Without this method, that is its clue. */
  meaningOf?(word: string): string | undefined;
  /** How a user's file was read. */
  readonly reading?: string;
}
export const WordList: Token<WordList> = token('WordList');

const MAX_WARNINGS = 20;

/** The English words that are in categories are a list apart, so that the default pool never changes. */
const CATEGORISED = { en: 'english-categories', de: 'german', es: 'spanish' };

interface Words {
  readonly words: readonly string[];
  /** For each word, those of its entries that have a clue or a category. */
  readonly entries: ReadonlyMap<string, readonly Entry[]>;
  readonly warnings: readonly string[];
  readonly format: string;
}

/** The words that the rules name: a user's file or a shipped list, or one category of either. */
export function openWordList(rules: HangmanRules, wording: Wording): Result<WordList> {
  const { language = 'en', category } = rules;
  const file = rules.words && sourceOf(rules);
  if (!file && !category && language === 'en') return ok(englishPool());
  const read = readWords(rules, wording);
  if (!read.ok) return read;
  const { words, entries, warnings, format } = read.value;
  const categories = category || file ? categoriesIn(read.value) : [];
  const chosen = category && findName(category, categories);
  if (category && !chosen) {
    const fix =
      categories.length > 0 ? suggestion(category, categories.slice(0, 40)) : `${file} has none.`;
    return fail(`Unknown category ${quoted(category)}: ${fix}`);
  }
  const isChosen = (word: string): boolean =>
    (entries.get(word) ?? []).some(
      (entry) => entry.category && findName(entry.category, [chosen!]),
    );
  return ok({
    words: chosen ? words.filter(isChosen) : words,
    warnings,
    category: chosen || undefined,
    clueOf: (word) => clueIn(read.value, word, !chosen),
    meaningOf: (word) => clueIn(read.value, word, false),
    reading:
      file &&
      `${file}: read as ${format || 'a list'}; ${counted(words.length, 'entry', 'entries')}, ${counted(categories.length, 'category', 'categories')}.`,
  });
}

/** None if the file cannot be read, which is reported when a round is dealt. */
export function categoriesOf(rules: HangmanRules, wording: Wording): string[] {
  const read = readWords(rules, wording);
  return read.ok ? categoriesIn(read.value) : [];
}

/** Its files are known to be plain and tidy, which saves every start the work of finding that out. */
function englishPool(): WordList {
  const linesOf = (name: string): string[] =>
    readFileSync(packageFile(`config/words/${name}.txt`), 'utf8')
      .trim()
      .split(/\r?\n/);
  const categorised = linesOf(CATEGORISED.en);
  return {
    words: linesOf('english').map((word) => word.toUpperCase()),
    meaningOf: () => undefined,
    clueOf(word) {
      const at = categorised.findIndex((line) => line.toUpperCase() === word);
      return at < 0
        ? undefined
        : categorised
            .slice(0, at)
            .findLast((line) => line.startsWith('['))!
            .slice(1, -1);
    },
  };
}

function categoriesIn({ entries }: Words): string[] {
  const names = new Map<string, string>();
  for (const found of entries.values())
    for (const { category } of found) if (category) names.set(category.toLowerCase(), category);
  return [...names.values()];
}

function clueIn({ entries }: Words, word: string, orCategory: boolean): string | undefined {
  const found = entries.get(word) ?? [];
  const clue =
    found.find((entry) => entry.clue)?.clue ??
    (orCategory ? found.find((entry) => entry.category)?.category : undefined);
  return clue && shortClue(clue);
}

/** The path of the list, or the key that holds it. */
function sourceOf({ words, language = 'en' }: HangmanRules): string {
  if (typeof words === 'object') return 'hangman.words';
  return words ?? packageFile(`config/words/${CATEGORISED[language]}.txt`);
}

function readWords(rules: HangmanRules, wording: Wording): Result<Words> {
  const path = sourceOf(rules);
  const file =
    typeof rules.words === 'object'
      ? ok(asWordFile(rules.words))
      : readWordFile(path, (text) => isPlainWord(tidy(shortened(text))));
  if (!file.ok) return file;
  const texts = file.value.entries.map(({ text }) =>
    shortened(text.includes('\n') ? text.replaceAll('\n', ' ') : text),
  );
  const tidied = tidy(texts.join('\n'), namesTurkishLetter(rules) || looksTurkish(texts)).split(
    '\n',
  );
  const words: string[] = [];
  const entries = new Map<string, Entry[]>();
  const encoding = file.value.legacyEncoding;
  const warnings = encoding ? [wording.say('notUnicode', { file: path, encoding })] : [];
  for (const [key, values] of file.value.doubts?.slice(0, MAX_WARNINGS) ?? [])
    warnings.push(wording.say(key, { file: path, ...values }));
  let skipped = 0;
  file.value.entries.forEach((entry, index) => {
    const word = tidied[index]!.trim();
    const reason = checkWord(word, wording);
    if (!reason) {
      words.push(word);
      if ((entry.clue || entry.category) && !entries.get(word)?.push(entry))
        entries.set(word, [entry]);
    } else if (skipped++ < MAX_WARNINGS)
      warnings.push(wording.say('lineSkipped', { file: path, line: String(entry.line), reason }));
  });
  if (skipped > MAX_WARNINGS)
    warnings.push(wording.say('moreLinesSkipped', { file: path, count: skipped - MAX_WARNINGS }));
  if (words.length > 0)
    return ok({ words: [...new Set(words)], entries, warnings, format: file.value.format });
  return fail(
    [...warnings, `${path} has no usable word. Put one word or phrase on each line.`].join('\n'),
  );
}
