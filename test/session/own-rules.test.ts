// Rules that come with a round hold for that round, or its match. Then the player's own return.
import { expect, test } from '@jest/globals';
import { command } from '../support/cli.js';
import { tempFile, tempFolder } from '../support/files.js';
import { playerAt } from '../support/player.js';

test("after a friend's challenge, the player's own list returns, and a line says so", async () => {
  const friend = await command('hangman --misses 3', { input: ['/giveup', 'y', '/share'] });
  const [code] = /(?<=--challenge )\S+/.exec(friend.stdout);
  const words = tempFile('mine.txt', 'otter');
  const { stdout } = await command(`hangman --words ${words} --challenge ${code}`, {
    input: ['/giveup', 'n', 'y', '/word otter'],
  });
  expect(stdout).toMatch(/own rules[^]*OTTER/);
});

test('after a resumed round the flags hold again, and the advice to resume repeats them', async () => {
  const home = tempFolder();
  const left = await command('--pegs 5 --seed a', { home, input: ['RRGGB'] });
  expect(left.stdout).toContain('mastermind --pegs 5 --seed a --resume');
  const { stdout } = await command('--resume --pegs 3', { home, input: ['/giveup', 'y'] });
  expect(stdout).toMatch(/own rules.*pegs 5 → 3/);
});

test('the tally is the rounds finished since the start, whatever the rules', async () => {
  const player = await playerAt(tempFolder(), { overrides: { showSecret: true } });
  await player.act('guess', player.view.secret.code);
  await player.start('mastermind', { guesses: 5 });
  await player.act(
    'guess',
    player.view.secret.code.map((colour) => (colour + 1) % 6),
  );
  expect(player.view.tally).toMatchObject({ won: 1, lost: 0 });
  await player.restart();
  await player.resume();
  await player.act('giveup');
  await player.start('mastermind', { pegs: 3 });
  expect(player.view.tally).toMatchObject({ won: 0, lost: 1 });
});

test("under --preset, the menu names the user's config", async () => {
  const config = tempFile('mine.yaml', '');
  const { stdout } = await command('--preset words', {
    input: ['/menu'],
    env: { MASTERMIND_CONFIG: config },
  });
  expect(stdout).toContain(config);
});
