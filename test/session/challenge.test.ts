import { expect, test } from '@jest/globals';
import { PRESETS } from '../../src/config/keys.js';
import { command } from '../support/cli.js';
import { configFile, example, tempFile, tempFolder } from '../support/files.js';
import { roundsIn } from '../support/records.js';
import { converse } from '../support/terminal.js';

async function shared(options, moves = ['/giveup']) {
  const { stdout } = await converse([...moves, '/share'], options);
  return { stdout, challenge: /--challenge (\S+)/.exec(stdout)?.[1] };
}
const rulesAndSecret = (stdout) =>
  /\n(Find the[^]*?)\nType a[^]*secret was ([^.]+)/.exec(stdout).slice(1);

test.each([
  ...PRESETS.map((preset) => ({ preset })),
  {
    overrides: {
      pegs: 20,
      colours: 26,
      guesses: 1000,
      blanks: true,
      implementations: { feedback: 'total-only', errorChecker: 'strict' },
    },
  },
])('a challenge carries the rules and the secret of %j', async (options) => {
  const { stdout, challenge } = await shared(options);
  const friend = await converse(['/giveup'], {
    challenge: challenge.toLowerCase(),
    overrides: { pegs: 2 },
  });
  expect(rulesAndSecret(friend.stdout)).toEqual(rulesAndSecret(stdout));
  expect(challenge.length).toBeLessThan(options.preset ? 24 : 42);
});

test.each(['ice cream', 'їжак'])(
  'a Hangman challenge carries %s without its list, and sets no record',
  async (word) => {
    const hangman = { words: tempFile('words.txt', word), misses: 3 };
    const { challenge } = await shared({ game: 'hangman', overrides: { hangman } }, [
      `/word ${word}`,
    ]);
    const home = tempFolder();
    await converse([`/word ${word}`], { challenge, home });
    expect(roundsIn(home)).toMatchObject([
      { game: 'hangman', won: true, assisted: true, rules: expect.stringContaining('3 misses') },
    ]);
  },
);

test('after a Hangman challenge, the words are those of the language in force', async () => {
  const { challenge } = await shared({ game: 'hangman' }, ['/giveup', 'y']);
  const home = tempFolder();
  await converse(['/new', 'q', '/giveup'], { challenge, home, overrides: { language: 'de' } });
  expect(roundsIn(home)[0].rules).toContain('German');
});

test('a released code keeps its meaning, and any one wrong character is noticed', async () => {
  const challenge = 'A1GC0-213SG-8JHZ3-Y';
  expect((await command(`--challenge ${challenge}`, { input: ['RGBY'] })).stdout).toContain(
    'You win',
  );
  for (const at of [...challenge].keys()) {
    const typo =
      challenge.slice(0, at) + (challenge[at] === '7' ? '8' : '7') + challenge.slice(at + 1);
    await expect(converse([], { challenge: typo })).rejects.toThrow('typo');
  }
});

test.each([
  [{ file: example('config.yaml') }, 'need the plug-in fruit-peg.js'],
  [{ overrides: { codes: { secrets: ['RGBY'] } } }, 'their own lists'],
  // By their places in the palette, these are the pegs that beginner excludes.
  [{ overrides: { exclude: ['RRRR'] } }, 'their own lists'],
])('rules that a code cannot carry are refused: %j', async (options, reason) => {
  expect((await shared(options)).stdout).toContain(reason);
});

test.each([
  '--preset beginner --pegs 5',
  '--preset beginner --colours 6',
  '--preset kids --colours Ünï,Zebra,🦊,Red',
  ['--config', 'extends: kids\nblanks: true'],
  ['--config', 'extends: words\nimplementations: { errorChecker: hard }'],
  ['--config', 'extends: kids\nimplementations: { errorChecker: [strict, hard] }'],
])('a challenge gives the same board and secret: %j', async (flags) => {
  const args = Array.isArray(flags) ? [flags[0], configFile(flags[1])] : flags;
  const { stdout } = await command(args, { input: ['/giveup', '/share'] });
  // With the full stop of the sentence that it was sent in.
  const challenge = `${/--challenge\s+(\S+)/.exec(stdout)[1]}.`;
  const friend = await converse(['/giveup'], { challenge });
  expect(rulesAndSecret(friend.stdout)).toEqual(rulesAndSecret(stdout));
});
