// In ba462bd, N found Ñ in a list of one's own, in Spanish too. Its rounds stay as they were played.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { command } from '../support/cli.js';
import { tempFile, tempFolder } from '../support/files.js';

const HANGMAN = `hangman --misses 2 --words ${tempFile('words.txt', 'año')}`;

/** What that release stored for Spanish is what this one stores for English, less the revision. */
async function playedInRelease(input) {
  const home = tempFolder();
  await command(HANGMAN, { home, input });
  const files = readdirSync(home, { recursive: true }).filter((name) => /\.jsonl?$/.test(name));
  for (const file of files.map((name) => join(home, name))) {
    const text = readFileSync(file, 'utf8');
    writeFileSync(
      file,
      text.replace('"revision":1,', '').replace('"language":"en"', '"language":"es"'),
    );
  }
  return home;
}

test('a waiting round goes on where it stood', async () => {
  const home = await playedInRelease(['z', 'ñ']);
  expect((await command('hangman --resume', { home })).stdout).toMatch(/_ Ñ _[^]*Misses left: 1/);
});

test('a finished round shows as it was won', async () => {
  const home = await playedInRelease(['z', 'ñ', 'a', 'o']);
  expect((await command('history 1', { home })).stdout).toContain('A Ñ O');
});

test('a round of this release keeps Ñ apart when it is resumed', async () => {
  const home = tempFolder();
  await command(`${HANGMAN} --language es`, { home, input: ['n'] });
  expect((await command('hangman --resume', { home })).stdout).toMatch(/_ _ _[^]*Misses left: 1/);
});
