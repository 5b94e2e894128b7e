import { expect, test } from '@jest/globals';
import { fc } from '../support/properties.js';
import { command } from '../support/cli.js';
import { tempFile, tempFolder } from '../support/files.js';
import { hangmanWith } from '../support/game.js';
import { converse } from '../support/terminal.js';

test('a wrong word is one miss, once, and the right one wins', async () => {
  const table = await hangmanWith('ice cream');
  await table.act('word', 'ice dream');
  expect((await table.act('word', 'Ice Dream')).ok).toBe(false);
  expect(table.view).toMatchObject({ missesLeft: 5, wrongWords: ['ICE DREAM'], missed: [] });
  await table.act('word', 'icecream');
  expect(table.view).toMatchObject({ ending: { won: true }, secret: 'ICE CREAM' });
});

test('a clue is assistance only if there is one', async () => {
  const [withClue, without] = [await hangmanWith('otter: swims'), await hangmanWith('otter')];
  expect(JSON.stringify(withClue.view)).not.toContain('swims');
  await Promise.all([withClue.act('clue'), without.act('clue')]);
  expect([withClue.view.clue, withClue.view.assisted, without.view.assisted]).toEqual([
    'swims',
    true,
    false,
  ]);
});

test('a word that is left for a new one is told', async () => {
  const table = await hangmanWith('otter');
  await table.guess('e');
  expect((await table.act('new')).value).toContain('The word was OTTER.');
});

test('wrong words, the clue and the list of a language are saved with the round', async () => {
  const options = { game: 'hangman', home: tempFolder() };
  await converse(['/word qq', '/clue'], { ...options, overrides: { language: 'de' } });
  const { stdout } = await converse([], { ...options, resume: true });
  expect(stdout).toMatch(/goes on[^]*QQ.*5[^]*Clue: /);
});

const RHYMES = 'bat cat hat mat rat bit hit sit cot hot pot cut hut bän';

test('the adversary dodges, and its last word fits all that it showed', () =>
  fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray([...'abchimnoprstu', 'cat', 'hot'], { minLength: 15 }),
      async (moves) => {
        const table = await hangmanWith(RHYMES.replaceAll(' ', '\n'), {
          players: { maker: 'adversary' },
        });
        const seen = [];
        for (const move of moves) {
          if (table.view.phase !== 'guess') break;
          await table.act(move.length > 1 ? 'word' : 'guess', move);
          seen.push(table.view);
        }
        expect(seen[0].missesLeft).toBe(moves[0] === 't' ? 6 : 5);
        await table.game.act({ type: 'reveal', show: true });
        const { secret, ending } = table.view;
        const keys = secret.replace('Ä', 'A');
        for (const { pattern, tried, wrongWords } of ending.won ? seen.slice(0, -1) : seen) {
          expect(pattern).toEqual(
            [...secret].map((letter, at) => (tried.includes(keys[at]) ? letter : null)),
          );
          expect(wrongWords).not.toContain(secret);
        }
      },
    ),
    { numRuns: 30 },
  ));

test('config check says how it read the file', async () => {
  const config = tempFile('config.yaml', 'hangman: { words: list.csv }', {
    'list.csv': 'topic;word\npets;cat\npets;dog',
  });
  expect((await command(`config check ${config}`)).stdout).toContain(
    'a table with semicolons between its columns (a header, word in column 2, category in column 1); 2 entries, 1 category.',
  );
});

test('the whole word may spell ß as SS', async () => {
  const table = await hangmanWith('Straße');
  await table.act('word', 'strasse');
  expect(table.view.ending.won).toBe(true);
});
