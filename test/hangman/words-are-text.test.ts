import { expect, test } from '@jest/globals';
import { Clock, Game, HangmanGame, createContainer, loadConfig } from '../../src/index.js';
import { command } from '../support/cli.js';
import { configFile, tempFile } from '../support/files.js';
import { containerFor, hangmanWith, startGame } from '../support/game.js';
import { NOON } from '../support/time.js';

const shown = ({ view }) => view.pattern.map((cell) => cell ?? '_').join('');
const SIGNS = [
  'What?',
  'C++',
  'Star Wars: A New Hope',
  'colo(u)r',
  '(to) swim',
  'and/or',
  'a[b]\\^$',
  'Whatt',
  'Wha',
];

test.each(SIGNS.slice(0, 7))(
  '%s is played with its signs shown, and its hints are true',
  async (word) => {
    const hangman = { words: SIGNS };
    const table = await startGame(
      await createContainer(loadConfig({ overrides: { hangman } }), { secrets: [word] }),
      HangmanGame,
    );
    expect(shown(table)).toBe(word.replace(/\w/g, '_'));
    while (!table.view.ending) {
      expect((await table.act('hint')).value).toContain('the only word that fits');
      await table.guess(table.view.hint);
    }
    expect(table.view.missed).toEqual([]);
  },
);

test('the adversary keeps the shape that it has shown', async () => {
  const table = await hangmanWith('What?\nWha\nWhat\nC++\nCCC', {
    players: { maker: 'adversary' },
    implementations: { randomGenerator: 'not-so-random' },
  });
  await table.guess('T', 'C');
  expect(shown(table)).toBe('___T?');
});

test.each([
  ['Apollo 11', false],
  ['Apollo 13', true],
  ['apollo', true],
])('for Apollo 13, %s wins: %s', async (guess, won) => {
  const table = await hangmanWith('word,clue\nApollo 13,a film');
  await table.act('word', guess);
  expect(table.view.ending?.won ?? false).toBe(won);
});

test.each([
  ['badger', 'We saw a badger. Badgers dig.', 'We saw a ___. ___ dig.'],
  ['café', 'A CAFE sells it', 'A ___ sells it'],
  ['ant', 'An important insect; ants march', 'An important insect; ___ march'],
  ['to be', 'To be, or not to do', '___ ___, or not to do'],
  ['猫', '黒い猫です', '黒い___です'],
])(
  'the clue of %s does not hold it, and is its meaning after the round',
  async (word, clue, blanked) => {
    const table = await hangmanWith(`word,clue\n${word},"${clue}"`);
    await table.act('clue');
    expect(table.view.clue).toBe(blanked);
    await table.act('giveup');
    expect(table.view.ending.meaning).toBeUndefined();
    await table.game.act({ type: 'reveal', show: true });
    expect(table.view.ending.meaning).toBe(`${word.toUpperCase()}: ${clue}`);
  },
);

test('a word game shows the meaning too', async () => {
  const file = configFile('extends: words\ncodes: { secrets: mine.txt }', {
    'mine.txt': 'otter: it swims',
  });
  expect((await command(['--config', file], { input: ['otter'] })).stdout).toContain(
    'OTTER: it swims',
  );
});

const TEN = 'otter horse mouse sheep tiger zebra camel llama whale shark'.split(' ');
const GAMES = [
  ['Mastermind', Game, { codes: { secrets: TEN } }],
  ['Hangman', HangmanGame, { hangman: { words: TEN } }],
];
const secretOf = (game) => game.view().secret.text ?? game.view().secret;

test.each(GAMES)(
  'in %s, ten rounds and ten dailies each go through a list of ten',
  async (_, token, list) => {
    const container = await containerFor({ ...list, showSecret: true }, 'words');
    const game = container.get(token);
    const [rounds, dailies] = [new Set(), new Set()];
    for (let day = 0; day < 10; day++) {
      await game.act({ type: 'new' });
      rounds.add(secretOf(game));
      container.rebind(Clock).toConstantValue(() => NOON + day * 86_400_000);
      const daily = container.get(token);
      await daily.act({ type: 'daily' });
      dailies.add(secretOf(daily));
    }
    expect([rounds.size, dailies.size]).toEqual([10, 10]);
  },
);

async function check(list, name = 'words.txt') {
  const { stdout, stderr } = await command([
    'config',
    'check',
    configFile(`hangman: { words: ${tempFile(name, list)} }`),
  ]);
  return { read: /\d+ entr.*/.exec(stdout)?.[0], stderr };
}

test('words with commas between them are said to be so, and quotes make them a phrase', async () => {
  expect(await check('[Sayings]\nReady, steady, go\nVeni, vidi, vici')).toEqual({
    read: '6 entries, 1 category.',
    stderr: expect.stringMatching(/line 2 is read as several words.*quotes/),
  });
  expect((await check('[Sayings]\n"Ready, steady, go"\n"Veni, vidi, vici"')).read).toBe(
    '2 entries, 1 category.',
  );
  expect((await check('[Sayings]\n"Ready, steady, go"')).read).toBe('1 entry, 1 category.');
});

test('a row such as "Animals:," in a table is a category', async () => {
  expect(await check('word,clue\nAnimals:,\notter,it swims\nhorse,it runs', 'words.csv')).toEqual({
    read: '2 entries, 1 category.',
    stderr: '',
  });
  expect(
    (await check('Animals:,\notter,it swims a lot\nhorse,it runs a lot', 'words.csv')).read,
  ).toBe('2 entries, 1 category.');
});

test('a capital ẞ plays ß', async () => {
  const table = await startGame(
    await containerFor({ pegs: 4, codes: { secrets: ['weiß'] } }, 'words'),
  );
  await table.guess('WEIẞ');
  expect(table.view.ending.won).toBe(true);
});

test('UTF-8 with an escape in it is UTF-8, and a NUL is no text', async () => {
  const file = configFile('# \x1b[1m\ncolours: [Grün, Rot]');
  expect(loadConfig({ file }).colours[0].name).toBe('Grün');
  expect((await check('otter\nhorse\0\nmouse\nsheep')).stderr).toContain('not plain text');
});

test.each(['Grün', 'Weiß, Grün, Türkis', 'Marrón, Añil', 'Doré, Crème'])(
  'a config in Windows-1252 gives %s',
  (names) => {
    const file = configFile(
      Buffer.from(
        `# The colours of our own game, as we play it at home\ncolours: [${names}, Rot]\n`,
        'latin1',
      ),
    );
    expect(
      loadConfig({ file })
        .colours.map(({ name }) => name)
        .join(', '),
    ).toBe(`${names}, Rot`);
  },
);
