// The board in this process: keys go in, and whole frames come out.
import { PassThrough, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { afterEach, describe, expect, test } from '@jest/globals';
import { Feedback, Streams, Terminal, createContainer, loadConfig } from '../../src/index.js';
import { painted } from '../../src/terminal/paint.js';
import { firstColours, withShades } from '../../src/parts/peg/palette.js';
import { tempFolder } from '../support/files.js';
import { drawing, fairly } from '../support/game.js';
import { converse } from '../support/terminal.js';
import { withoutTimeLimits } from '../support/time.js';

withoutTimeLimits();

const closers = [];

async function open({
  size = [80, 24],
  colours = 'full',
  preset,
  overrides,
  secrets = ['RGBY'],
  game,
  dataFolder,
  rebind,
} = {}) {
  const container = await createContainer(loadConfig({ preset, overrides }), {
    secrets,
    dataFolder,
  });
  rebind?.(container);
  const board = { raw: '' };
  let onFrame;
  const nextFrame = () => new Promise((resolve) => (onFrame = resolve));
  const input = Object.assign(new PassThrough(), { isTTY: true });
  const write = (chunk, _, done) => {
    board.raw = String(chunk);
    board.text = stripVTControlCharacters(board.raw).replaceAll('\r', '');
    done(void onFrame());
  };
  const output = Object.assign(new Writable({ write }), { columns: size[0], rows: size[1] });
  container
    .rebind(Streams)
    .toConstantValue({ input, output, errors: output, plain: false, colours });
  const first = nextFrame();
  const played = container.get(Terminal).play(game);
  await first;
  board.press = async (...keys) => {
    for (const key of keys) {
      const drawn = nextFrame();
      input.write(key);
      await drawn;
    }
    return board.text;
  };
  board.until = async (text) => {
    while (!board.text.includes(text)) await nextFrame();
    return board.text;
  };
  closers.push(() => (input.end(), played));
  return board;
}
afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

const statusOf = (text) => text.split('\n').at(-2).trim();

describe.each([
  [60, 16],
  [80, 24],
  [100, 30],
  [160, 50],
])('at %i×%i', (columns, rows) => {
  test.each([
    ['classic', {}, 'RGBY', 'OOPP'],
    ['classic', { language: 'de' }, 'RGBY', 'OOPP'],
    ['words', {}, 'plant', 'crane'],
    ['bulls-and-cows', {}, '1234', '5678'],
    ['classic', { pegs: 20 }, 'R'.repeat(20), 'G'.repeat(20)],
  ])(
    '%s %j fills the window, shows the rows and the key, and holds still',
    async (preset, overrides, secret, guess) => {
      const board = await open({ size: [columns, rows], preset, overrides, secrets: [secret] });
      const placeOf = (text) =>
        text
          .split('\n')
          .map((line) => line.indexOf('?  '))
          .join();
      const [first, second] = [
        await board.press(`${guess}\r`),
        await board.press(`${[...guess].reverse().join('')}\r`, '\x15'),
      ];
      expect(second.split('\n')).toHaveLength(rows);
      expect(Math.max(...second.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(
        columns,
      );
      expect(placeOf(second)).toBe(placeOf(first));
      expect(first).toMatch(/ 1 +\S[^]* 4 +•/);
      if (rows > 16) expect(first).toMatch(/● +\p{L}+[^]*○ +\p{L}+/u);
    },
  );
});

test("the key has the config's labels, and the instructions go with the first guess", async () => {
  const board = await open({
    overrides: { feedbackLabels: { exact: 'Spot on', partial: 'Near' } },
  });
  expect(board.text).toContain('Find the secret');
  const text = await board.press('RGYB\r');
  expect(text).toMatch(/R +G +Y +B +● +● +○ +○ *\n[^]*Spot on: right place[^]*Near: wrong place/);
  expect(text).not.toMatch(/Find the secret|Row 1/);
});

describe.each([
  [80, 24],
  [120, 40],
  [50, 20],
])('at %i×%i', (...size) => {
  test.each([
    ['super', 'RRRRR', 'GGGGB GGGBG GGBGG GBGGG BGGGG GGGGY GGGYG GGYGG GYGGG YGGGG', / W /],
    ['jotto', 'plant', 'crane slate shore abbey adobe album alley fuzzy queue giant', /Q +W +E/],
  ])('%s shows all of ten rows, and the palette', async (preset, secret, rows, palette) => {
    const board = await open({ size, preset, secrets: [secret] });
    await board.press(`${rows.replaceAll(' ', '\r')}\r`);
    const text = await board.until('Guess 11');
    rows
      .toUpperCase()
      .split(' ')
      .forEach((row, at) => expect(text).toMatch(new RegExp(` ${at + 1} +${[...row].join(' +')}`)));
    expect(text).toMatch(palette);
  });
});

test('Enter on half a row keeps it, and an underscore leaves a tile open', async () => {
  expect(await (await open()).press('RG\r')).toMatch(/ 1 +R +G [^]*needs 4 pegs/);
  expect(await (await open({ preset: 'words', secrets: ['plant'] })).press('a__ey')).toMatch(
    / 1 +A[ ┃]+•[ ┃]+• +E +Y/,
  );
});

test('a clue stays in view until the next row is played', async () => {
  const board = await open();
  await board.press('OOPP\r/clue\r');
  await board.until('Look at row');
  expect(await board.press('r', 'g')).toContain('Look at row');
  expect(await board.press('yb\r')).not.toContain('Look at row');
});

test('in a low window, a clue leaves the whole palette in view and goes at the next key', async () => {
  const board = await open({ size: [60, 16], overrides: { colours: 10 } });
  await board.press('OOPP\r/clue\r');
  expect(await board.until('Look at row')).toMatch(/ M [^]* T [^]*Look at row/);
  expect(await board.press('r')).not.toContain('Look at row');
});

test('where lines are short, the pegs shrink to leave a message its room', async () => {
  const board = await open({ size: [46, 12] });
  await board.press('OOPP\r/clue\r/clue\r');
  expect(await board.until('Row 1 has no')).not.toContain('▄');
});

test('a reply that the window cuts off says so', async () => {
  const board = await open({ size: [30, 16], overrides: { pegs: 8 }, secrets: ['RRGGBBYY'] });
  expect(await board.press('RRGGYYBB\r')).toMatch(/ 1 R R G G Y Y B B +● ● ● .*…/);
});

test('beside large pegs, a reply in words takes up to three lines', async () => {
  const rebind = (container) => {
    const base = container.get(Feedback);
    container.rebind(Feedback).toConstantValue({
      ...base,
      marks: undefined,
      describe: (reply) => `Pegs in the right place: ${reply}`,
    });
  };
  const board = await open({ rebind });
  await board.press('OOOO\rPPPP\r');
  expect(await board.until('Guess 3')).toMatch(
    /▖ +Pegs in the *\n.* 1 +O +O +O +O +right place: 0/,
  );
});

test('# leads into the notes, where Space rules a colour out of a place', async () => {
  const board = await open();
  expect(await board.press('#', '\x1b[B', '\x1b[C', ' ')).toMatch(/Green +• \[✗\] •/);
  expect(statusOf(await board.press('#', 'r'))).toMatch(/: r$/);
});

test('the finish has the skill, the streak and the histogram, and single keys go on', async () => {
  const board = await open({
    dataFolder: tempFolder(),
    secrets: undefined,
    rebind: fairly('RGBY'),
  });
  await board.press('RRGG\rRGBY\r');
  expect(await board.until('Skill')).toMatch(
    /Solved![^]*Current streak 1[^]*2 ▇+ 1 ◄[^]*Y play again · R review · N leave/,
  );
  await board.press('r');
  await board.until('possible');
  expect(statusOf(await board.press('y'))).toMatch(/^Guess 1/);
  expect(await board.press('/stats\r').then(() => board.until('Skill in your'))).toMatch(
    /2 +1 +▇{40}/,
  );
});

test('an assisted win shows no streak of 0', async () => {
  const board = await open({ dataFolder: tempFolder() });
  await board.press('RRGG\rRGBY\r');
  expect(await board.until('Skill')).not.toContain('streak');
});

test('Enter resumes a round that is waiting', async () => {
  const dataFolder = tempFolder();
  await converse(['OOPP'], { home: dataFolder, overrides: { implementations: drawing('RGBY') } });
  const board = await open({ dataFolder });
  expect(board.text).toMatch(/Enter to\s[^]*resume/);
  await board.press('\r');
  expect(await board.until('Guess 2')).toMatch(/ 1 +O +O +P +P/);
});

test("a reply that is not made of the marks' labels is told in its own words", async () => {
  const counts = await open({ overrides: { implementations: { feedback: 'counts' } } });
  expect(await counts.press('RBGO\r')).toMatch(/Colours correct:/);
});

test('black and white marks never stand on the background of the terminal', async () => {
  const implementations = { feedback: 'positional', peg: 'digit' };
  const board = await open({ overrides: { implementations }, secrets: ['1234'] });
  await board.press('1355\r');
  const styles = [...board.raw.matchAll(/([\d;]+)m ?[●○]/g)].map(([, codes]) => codes);
  expect(styles.length).toBeGreaterThan(1);
  expect(styles.filter((codes) => !codes.includes('48;2;'))).toEqual([]);
});

test('at 60×16 the review hides no row', async () => {
  const board = await open({ size: [60, 16] });
  await board.press('RRGG\rRGOO\rRGBO\rRGBP\rPPPP\rRGBY\r/review\r');
  expect(await board.until('Row 5')).toMatch(/ 5 +P +P +P +P /);
});

test('the review opens on the row that lost most, the arrows step through it, and R retries', async () => {
  const board = await open({ secrets: ['BRYB'] });
  await board.press('RRGG\rBBYY\rOOPP\r/giveup\r/review\r');
  expect(await board.until('Row 3 lost')).toMatch(
    /Yours +O +O +P +P[^]*█[^]*▲[^]*Best +R +B +B +Y[^]*[▁-▆]/,
  );
  expect(board.text).toMatch(/› 3 .*wasted/);
  expect(await board.press('\x1b[A')).toContain('Row 2 lost');
  expect(board.text).toContain('› 2 ');
  await board.press('r');
  expect(statusOf(await board.until('Guess 2'))).toMatch(/^Guess 2/);
});

test.each([[[80, 24]], [[60, 16]]])('at %j a long message covers no row', async (size) => {
  const board = await open({ size });
  await board.press('RRGG\rRRGB\rRRGY\rRRGO\rRRGP\rRRRR\rGGGG\rBBBB\rYYYY\r/hint\r');
  expect(await board.until('secret')).toMatch(/ 9 +Y +Y +Y +Y[^]* 10 /);
});

test('a refused word stays to be mended, and notes show on the rows', async () => {
  const board = await open({ preset: 'jotto', secrets: ['plant'] });
  expect(await board.press('cranw\r')).toMatch(/1 +C +R +A +N +[[┃]? ?W/);
  expect(await board.press('\x7f', 'e\r', '/cross cr\r')).toMatch(/1 +C✗ +R✗ +A +N +E/);
});

test('nothing stands in the last column, which erasing a line would wipe', async () => {
  const board = await open({ size: [30, 16] });
  expect(
    Math.max(...(await board.press('RRGG\r')).split('\n').map(({ length }) => length)),
  ).toBeLessThan(30);
});

test('a list starts at the choice in force, and a wrong number leaves the question', async () => {
  const board = await open({ overrides: { players: { maker: 'adversary' } } });
  expect(await board.press('/menu\r', '6\r')).toMatch(/› +3 /);
  const text = await board.press('\x1b', '7\r', '1\r', '99\r');
  expect(text).toMatch(/Pegs \(1–20\):\s+Esc back\s*$/);
});

test('there is one cursor: in the row, or for a command in the status line', async () => {
  const board = await open();
  const cursors = () => [board.text.split('┏').length - 1, board.raw.includes('\x1b[?25h')];
  expect(cursors()).toEqual([1, false]);
  await board.press('/');
  expect(cursors()).toEqual([0, true]);
});

test('a win uncovers the secret, and a wrong answer leaves the question', async () => {
  const board = await open();
  expect(await board.press('RGBY\r')).toMatch(/★ Solved! ★[^]*R +G +B +Y *\n/);
  expect(statusOf(await board.press('w'))).toMatch(/^Play again.*Please answer/);
});

test('the help fits one screen, and Esc closes it', async () => {
  const board = await open();
  expect(await board.press('?')).toMatch(/Find the secret[^]*\/giveup[^]*Space hold/);
  expect(statusOf(await board.press('\x1b'))).toMatch(/^Guess 1/);
});

test.each([
  ['Alt with an arrow', '\x1b[1;3D', ''],
  ['Alt with a digit', '\x1b1', ''],
  ['Alt with Backspace', '1\x1b\x7f', '1'],
  ['a function key', '\x1b[15~', ''],
  ['the keypad', '\x1bOq\x1bOr', '12'],
  ['Backspace after an emoji', 'a❤️\x7f', 'a'],
])('%s types only what is meant', async (_, keys, typed) => {
  const board = await open({ preset: 'bulls-and-cows', secrets: ['1234'] });
  expect(statusOf(await board.press(keys))).toBe(`Guess 1 of 10 (10 left): ${typed}`.trim());
});

test("the keypad's Enter submits", async () => {
  const board = await open({ preset: 'bulls-and-cows', secrets: ['1234'] });
  expect(statusOf(await board.press('5678\x1bOM'))).toMatch(/^Guess 2/);
});

test('a secret shows a mask for each key', async () => {
  const board = await open({ overrides: { players: { maker: 'human' } } });
  const text = await board.press('OOP');
  expect(statusOf(text)).toMatch(/ •••$/);
  expect(text).not.toContain('OOP');
});

describe('Hangman', () => {
  const hangman = (colours) => open({ game: 'hangman', secrets: ['ox'], colours });

  test('plays a letter as it is pressed, and once if Enter follows', async () => {
    const board = await hangman('none');
    expect(await board.press('z', '\r', 'o')).toMatch(/O✓[^]*Z✗[^]*Misses left: 5[^]*│ O │/);
    expect(statusOf(await board.press('x', '\r'))).toBe('Play again (y/n)?');
  });

  test('offers no clue where there is none, and plays a letter after a stray space', async () => {
    const board = await hangman('full');
    expect(board.text).toMatch(/\/word the whole word · \/hint/);
    expect(await board.press(' ', 'z')).toContain('Misses left: 5');
  });

  test('shows every letter in a narrow window', async () => {
    const { text } = await open({ game: 'hangman', secrets: ['ox'], size: [40, 20] });
    expect(new Set(text.match(/(?<= )[A-Z](?= )/g)).size).toBe(26);
  });

  test('does not play a paste', async () => {
    const board = await hangman('full');
    expect(await board.press('\x1b[200~house\rquiz\x1b[201~')).toContain('Misses left: 6');
  });
});

describe('colours', () => {
  test.each([
    ['full', /48;2;/, /48;5;/],
    ['256', /48;5;/, /48;2;/],
    ['16', /;41m/, /48;/],
    ['none', /│ R │/, /\dm/],
  ])('at the depth %s', async (colours, has, hasNot) => {
    const board = await open({ colours });
    await board.press('RGOP\r');
    expect(board.raw).toMatch(has);
    expect(board.raw).not.toMatch(hasNot);
  });

  test.each(['16', '256'])('%s colours tell the first eight pegs apart', (depth) => {
    const codes = withShades(firstColours(8)).map(({ hex }) => painted('', { fill: hex }, depth));
    expect(new Set(codes).size).toBe(8);
  });
});

test.each([
  ['oopy ', true],
  ['o o p y ', false],
  ['oo py', false],
])('after typing %j, whether the last peg is held is %s', async (keys, isHeld) => {
  const board = await open();
  await board.press(...keys, '\r');
  expect(statusOf(await board.press(...'rrr', '\r'))).toMatch(isHeld ? /^Guess 3/ : /^Guess 2/);
});
