import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { PRESETS } from '../../../src/config/keys.js';
import { range } from '../../../src/core/lists.js';
import { Codemaker, Feedback, Solver, createContainer, loadConfig } from '../../../src/index.js';
import { command, commandJson } from '../../support/cli.js';
import { configFile, example, tempFolder } from '../../support/files.js';
import { containerFor, drawing, mastermindWith, startGame } from '../../support/game.js';
import { converse } from '../../support/terminal.js';
import { withCountedTime } from '../../support/time.js';

withCountedTime();

const FIRST = { randomGenerator: 'not-so-random' };
const wordsOf = (codes, settings = {}) =>
  containerFor({ codes, implementations: FIRST, ...settings }, 'words');

describe.each(PRESETS.filter((name) => name !== 'super'))('the preset %s', (preset) => {
  test.each(['computer', 'adversary'])(
    'is won by its hints against the %s, and reviewed',
    async (maker) => {
      const table = await startGame(
        await containerFor({ guesses: 30, players: { maker } }, preset),
      );
      expect(await table.guess(table.view.table.example)).toMatchObject({ ok: true });
      while (!table.view.ending) {
        await table.act('hint');
        await table.guess(table.view.hint.text);
      }
      await table.act('review');
      expect([table.view.ending.won, table.view.review.at(-1).after]).toEqual([true, 1]);
    },
  );

  test('has a daily puzzle that resumes', async () => {
    const home = tempFolder();
    const legal = (await startGame(await containerFor({}, preset))).view.table.example;
    await converse([legal], { preset, home, daily: true });
    expect((await converse([], { home, resume: true })).stdout).toContain(`Row 1, ${legal}`);
  });
});

describe('listed codes', () => {
  test('an unlisted guess costs no turn, and says why', async () => {
    const table = await startGame(await containerFor({}, 'words'));
    expect((await table.guess('aaaaa')).error).toBe('AAAAA is not in the list.');
    expect(table.view.rows).toEqual([]);
  });

  test('each secret is as likely as the next, and other lengths are left out', async () => {
    const container = await containerFor({
      codes: { secrets: ['RRRR', 'RG', 'red green blue red', 'RGBR', 'PPPO'] },
      implementations: FIRST,
    });
    const drawn = range(6).map(() => container.get(Codemaker).makeSecret().value.join(''));
    expect(drawn).toEqual(['0000', '0120', '5554', '0000', '0120', '5554']);
  });

  test('the palette is the whole alphabet of the lists', async () => {
    const table = await startGame(
      await wordsOf({ secrets: ['кошка', 'мышка', 'кот', "d'oh!"], guesses: ['ёлочк'] }),
    );
    expect(table.view.table.faces.map(({ key }) => key).join('')).toBe(
      'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
    );
    await table.guess('мышка');
    expect(table.view.rows[0].marks).toEqual(['none', 'none', 'exact', 'exact', 'exact']);
  });

  test('with any guess, hints and the adversary work on a board too large to list', async () => {
    const table = await startGame(
      await wordsOf({ guesses: 'any' }, { guesses: 20, players: { maker: 'adversary' } }),
    );
    await table.guess('aeiou');
    while (!table.view.ending) await table.guess((await table.act('hint'), table.view.hint.text));
    expect(table.view.ending.won).toBe(true);
  });

  test('strict is the hard mode', async () => {
    const table = await startGame(
      await wordsOf({ secrets: ['crane'] }, { implementations: { errorChecker: 'strict' } }),
    );
    expect((await table.guess('crate', 'moist')).error).toContain('row 1');
  });

  test('a plug-in Peg reads the list', async () => {
    const table = await startGame(
      await containerFor({
        codes: { secrets: ['AAAA'] },
        implementations: { peg: example('fruit-peg.js') },
      }),
    );
    await table.guess('AAAA');
    expect(table.view.ending.won).toBe(true);
  });

  test.each([
    ['extends: words\npegs: 6', 'no entry of 6 letters'],
    ['codes: { secrets: [RGBX] }', 'Cannot read "RGBX"'],
    ['codes: { secrets: gone.txt }', 'gone.txt'],
    ['codes: { guesses: [RGBY] }', 'codes.secrets, which is missing'],
    ['repeats: false\ncodes: { secrets: [RRGG] }', 'allow no secret of the list'],
    ['blanks: guesses-only\nrepeats: false\ncolours: 3', 'need at least 4 colours'],
  ])('config check refuses %j', async (yaml, cause) => {
    expect(await command(`config check ${configFile(yaml)}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test('a save survives an edit to its list, or says why not and is kept', async () => {
    const file = configFile('extends: words\ncodes: { secrets: s.txt, guesses: [moist] }', {
      's.txt': 'store',
    });
    const [list, home] = [join(dirname(file), 's.txt'), tempFolder()];
    const resume = () => converse(['/board', 'store'], { home, resume: true });
    await converse(['moist', '/cross t'], { file, home });
    writeFileSync(list, 'about');
    expect((await resume()).result.error).toMatch(/list has changed.*secret is no longer/);
    rmSync(list);
    expect((await resume()).result.error).toContain('s.txt');
    writeFileSync(list, 'about\nstore');
    expect((await resume()).stdout).toMatch(/Row 1, MOIST[^]*Crossed out: T[^]*You win/);
  });

  test('a Turkish list has both I and İ', async () => {
    const table = await startGame(
      await wordsOf({ secrets: ['balık', 'kirpi'], guesses: ['ırmak'] }),
    );
    await table.guess('kirpi', 'ırmak');
    expect(table.view.rows.map(({ text }) => text)).toEqual(['KİRPİ', 'IRMAK']);
    expect(table.view.rows[0].marks).toEqual(['partial', 'none', 'none', 'none', 'none']);
  });
});

test('a blank is one more colour, and can be kept out of the secret', async () => {
  const table = await startGame(
    await containerFor({
      blanks: true,
      implementations: { randomGenerator: { use: 'not-so-random', sequence: [6, 0] } },
    }),
  );
  await table.guess('_ R blank red');
  expect(table.view.secret.text).toBe('_R_R');
  const solver = (await containerFor({ blanks: 'guesses-only' })).get(Solver);
  expect((await solver.solve(['____=0'])).value.remaining).toBe(1296);
});

test.each([
  ['exact-only', 'In the right position: 1'],
  ['total-only', 'In common: 4'],
])('%s gives one number, and an anagram is no win', async (feedback, reply) => {
  const table = await mastermindWith('RGBY', { implementations: { feedback } });
  await table.guess('RBYG');
  expect(table.view.rows).toMatchObject([{ reply, won: false }]);
});

test.each([
  'crane=.xo..',
  'crane=bgybb',
  'CRANE XGYXX',
  'crane:-gy--',
  'crane 02100',
  'crane=⬛🟩🟨⬜⬛️',
  'crane=grey green yellow grey grey',
])('solve reads %s', async (row) => {
  const solver = (await wordsOf({ secrets: ['arbor', 'drama', 'moist', 'sugar'] })).get(Solver);
  expect((await solver.solve([row])).value.secrets).toEqual(['ARBOR']);
});

test('solve takes a guess and its reply as two arguments', async () => {
  expect((await commandJson('solve --preset words crane gggbg')).secrets).toEqual(
    expect.arrayContaining(['CRATE', 'CRAVE']),
  );
});

test('Grand Mastermind has a third kind of mark', async () => {
  const overrides = { implementations: drawing('RGBY') };
  const container = await createContainer(
    loadConfig({ file: example('grand-mastermind/config.yaml'), overrides }),
  );
  const table = await startGame(container);
  await table.guess('rc rs wp gd');
  expect(table.view.rows[0]).toMatchObject({
    reply: 'Black White Blue',
    extraMarks: [{ label: 'Blue' }],
  });
  expect(container.get(Feedback).read('1,1,1').ok).toBe(true);
});

test('solve takes rows in both forms at once, and either spelling of grey', async () => {
  const solve = (rows) => commandJson(`solve --preset words ${rows}`);
  expect(await solve('crane=gray,green,gray,green,gray moist bbgbb')).toEqual(
    await solve('crane=.x.x. moist=..x..'),
  );
});
