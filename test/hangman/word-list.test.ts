import { describe, expect, test } from '@jest/globals';
import { ENGLISH } from '../../src/config/catalogues.js';
import { DIFFICULTIES, difficultyOf } from '../../src/hangman/difficulty.js';
import { readWordList } from '../../src/hangman/word-list.js';
import { packageFile, tempFile } from '../support/files.js';

const read = (contents) => readWordList(tempFile('words.txt', contents), ENGLISH);
const CLEAN = 'café\nice cream\nbär\n';

test.each([
  ['CRLF and a BOM', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['blank lines, spaces and mixed case', '\n Café \n\nICE \t cream\nbÄr\nCAFÉ'],
  ['bullets', '- café\n* ice cream\n• bär'],
  ['Latin-1', Buffer.from(CLEAN, 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['decomposed accents', CLEAN.normalize('NFD')],
])('a list with %s reads like a clean one', (_, contents) => {
  expect(read(contents).value).toEqual({ words: ['CAFÉ', 'ICE CREAM', 'BÄR'], warnings: [] });
});

test('unusable lines are reported by number and skipped', () => {
  const { words, warnings } = read('cat\n\nr2d2\ndog\n---').value;
  expect(words).toEqual(['CAT', 'DOG']);
  expect(warnings).toEqual([
    expect.stringMatching(/line 3 .*"2"/),
    expect.stringMatching(/line 5 /),
  ]);
});

test.each([
  ['no lines', '', 'no usable word'],
  ['only numbers', '1\n2', 'no usable word'],
  ['more than 32 MB', Buffer.alloc(32 * 1024 * 1024 + 1, 'word\n'), 'the limit is 32 MB'],
])('a list with %s is refused', (_, contents, reason) =>
  expect(read(contents).error).toContain(reason),
);

describe('the shipped list', () => {
  const { words, warnings } = readWordList(packageFile('config/words/english.txt'), ENGLISH).value;

  test('has thousands of words and some phrases, all usable', () => {
    expect(warnings).toEqual([]);
    expect(words.filter((word) => !word.includes(' ')).length).toBeGreaterThan(3000);
    expect(words.filter((word) => word.includes(' ')).length).toBeGreaterThan(50);
  });

  test.each(DIFFICULTIES)('is roughly one third %s', (level) => {
    const share = words.filter((word) => difficultyOf(word) === level).length / words.length;
    expect(Math.abs(share - 1 / 3)).toBeLessThan(0.07);
  });

  test('has none of the words that profanity filters miss', () => {
    const unfit =
      /\b(NOOSE|LYNCH|SUICIDE|SLAVE|HANG(ED|ING|MAN)?\b|GALLOWS|KILL|MURDER|DEATH|DEAD\b|GUNS?\b|DRUG|SEX|BEER|WINE\b)/;
    expect(words.filter((word) => unfit.test(word))).toEqual([]);
  });
});

test('a line of nothing but combining marks is refused for its length', () => {
  const { warnings } = read(`cat\na${'\u0301\u0316'.repeat(80_000)}`).value;
  expect(warnings).toEqual([expect.stringContaining('longer than 60')]);
});
