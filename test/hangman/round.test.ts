import { expect, test } from '@jest/globals';
import { range } from '../../src/core/lists.js';
import { figureAfter } from '../../src/hangman/figure.js';
import { hangmanWith } from '../support/game.js';

const shown = ({ view }) => view.pattern.map((letter) => letter ?? '_').join('');

test.each([
  ['7', '"7" is not a letter.'],
  ['ab', 'Guess one letter at a time, or the whole word with /word.'],
  ['', 'You typed nothing. Type one letter.'],
  ['Z', 'You have already tried Z.'],
  ['ž', 'You have already tried Z.'],
])('the guess %j has its own message and costs nothing', async (guess, error) => {
  const table = await hangmanWith('cat');
  expect(await table.guess('z', guess)).toEqual({ ok: false, error });
  expect(table.view.missesLeft).toBe(5);
});

test('the last letter found with one life left is a win', async () => {
  const table = await hangmanWith('cat');
  await table.guess(...'zyxwvcat');
  expect(table.view).toMatchObject({ missesLeft: 1, ending: { won: true }, secret: 'CAT' });
});

test.each([true, false])('after a loss the word shows only if asked for: %s', async (show) => {
  const table = await hangmanWith('zebra', { hangman: { misses: 1 } });
  await table.guess('q');
  expect(table.view.phase).toBe('reveal');
  expect(JSON.stringify(table.view)).not.toContain('ZEBRA');
  await table.game.act({ type: 'reveal', show });
  expect(table.view).toMatchObject({ phase: 'over', secret: show ? 'ZEBRA' : undefined });
});

test.each([
  ['ice cream', '', '___ _____'],
  ['X-RAY', '', '_-___'],
  ['o’clock', '', "_'_____"],
  ['BÄR', 'a', '_Ä_'],
  ['café'.normalize('NFD'), 'e', '___É'],
  ['café', ['é'.normalize('NFD')], '___É'],
  ['straße', 'ß', '____ß_'],
  ['ήλιος', 'ησ', 'Ή___Σ'],
  ['чайник', 'и', '____И_'],
])('%s after %j shows %s', async (word, letters, pattern) => {
  const table = await hangmanWith(word);
  await table.guess(...letters);
  expect(shown(table)).toBe(pattern);
});

test('a Cyrillic list gets a Cyrillic keyboard', async () => {
  expect((await hangmanWith('кот')).view.alphabet.join('')).toMatch(/^АБВ[А-ЯЁ]{30}$/);
});

test.each(range(12).map((at) => at + 1))(
  'with %d misses each adds to the figure, and the last ends it',
  (allowed) => {
    const sizes = range(allowed + 1).map((misses) => figureAfter(misses, allowed).length);
    expect(sizes[0]).toBe(0);
    expect(new Set(sizes).size).toBe(allowed + 1);
    expect(figureAfter(allowed, allowed)).toEqual(
      expect.arrayContaining(['head', 'left leg', 'right leg']),
    );
  },
);

test('your own word is for the next round only, and a stray character is named', async () => {
  const table = await hangmanWith('cat');
  await table.act('custom');
  await table.act('new');
  expect((await table.act('secret', 'caf\ufffd')).error).toContain('"\ufffd"');
  expect((await table.act('secret', '- -')).error).toContain('at least one letter');
  await table.act('secret', "d'Évian");
  expect(shown(table)).toBe("_'_____");
  await table.act('new');
  expect(shown(table)).toBe('___');
});

test('no word repeats until the list is used up', async () => {
  const table = await hangmanWith('ant\nbee\ncat\ndog\nANT', { showSecret: true });
  const words = [];
  for (; words.length < 8; await table.act('new')) words.push(table.view.secret);
  for (const pass of [words.slice(0, 4), words.slice(4)])
    expect(pass.sort()).toEqual(['ANT', 'BEE', 'CAT', 'DOG']);
});

test('a hint names the letter in most of the words that fit', async () => {
  const table = await hangmanWith('cat\nhat\nbit');
  expect((await table.act('hint')).value).toBe('Try T: it is in 3 of the 3 words that fit.');
  expect(table.view.assisted).toBe(true);
});

test.each([
  ['string', 0],
  ['sting', 0],
  ['кот', 8],
])('the computer guesses %s, in its list or not', async (word, mostMisses) => {
  const players = { maker: 'human', breaker: 'computer' };
  const table = await hangmanWith('string\nsing\nstings', { players, hangman: { misses: 12 } });
  await table.act('secret', word);
  await table.watch();
  expect(table.view.missed.length).toBeLessThanOrEqual(mostMisses);
  expect(table.view.tried.every((letter) => table.view.alphabet.includes(letter))).toBe(true);
  expect(table.view.phase).toBe('over');
});

test('words in another alphabet do not count as fitting', async () => {
  const table = await hangmanWith('cat', { players: { maker: 'human' } });
  await table.act('secret', 'кот');
  expect((await table.act('hint')).value).toContain('Try О: no word in the list fits');
});
