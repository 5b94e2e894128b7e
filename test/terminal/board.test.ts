import { expect, test } from '@jest/globals';
import stringWidth from 'string-width';
import { configFile } from '../support/files.js';
import { englishIn, pseudoCatalogue } from '../support/pseudo.js';
import { RGBY, describeTerminal } from '../support/tmux.js';

/** A row that has been played, as it is drawn without colours. */
const rowOf = (number, pegs) =>
  new RegExp(` ${number} ${[...pegs].map((peg) => `│ ${peg}.│`).join(' ')}`);
const NO_COLOUR = { variables: 'NO_COLOR=1' };

describeTerminal('the board in a terminal', ({ tmux, screen, shows, press, type, start }) => {
  test.each(['80x24', '60x16', '160x50'])(
    'at %s the arrows alone win a round, and the board holds still',
    async (size) => {
      start(RGBY, { size });
      const promptLine = (text) => text.trimEnd().split('\n').length;
      await shows('Guess 1');
      press(...'Up Right Up Right Down Right Down Enter'.split(' '));
      const board = await shows('Guess 2');
      expect(board).toMatch(/● +· +· +·[^]*Black[^]*Esc menu/);
      press(...'Up Right Up Up Right Up Up Up Right Down Down Down'.split(' '));
      expect(promptLine(await shows(/2 .*R.*G.*B.*Y/))).toBe(promptLine(board));
      expect(screen('-e')).toMatch(/\[[34]8;5;\d+m/);
      press('Enter');
      await shows('Play again');
      press('Up', 'Enter');
      expect(await shows('exit 0, modes kept')).toMatch(/You win[^]*Won: 1/);
    },
  );

  test('pegs appear as they are typed, by key or by name', async () => {
    start(RGBY, NO_COLOUR);
    await shows('Guess 1');
    press('p', 'Space', 'y', 'e', 'l');
    await shows(/1 │ P │ │ Y │ ┃ • ┃/);
    expect(screen('-e')).not.toMatch(/\[[34]8;/);
    press('l', 'o', 'w', 'Space', 'o', 'o', 'Left', 'Left', 'r', 'Enter');
    await shows(rowOf(1, 'PYRO'));
  });

  test('a peg is held, a row copied, a repeat warned of, and an undo redone', async () => {
    start(RGBY, NO_COLOUR);
    await shows('Guess 1');
    press('r', 'o', 'o', 'o', 'Left', 'Left', 'Left', 'Left', 'Space', 'Enter');
    await shows(/╭─↓─╮.*\n.* 2 │ R │/);
    type('ppp');
    await shows(rowOf(2, 'RPPP'));
    press('PageUp', 'PageUp', 'Enter');
    expect(await shows('You played that in row')).toContain('Guess 3');
    press('Enter');
    await shows(rowOf(3, 'ROOO'));
    type('/undo', '/undo', '/redo');
    await shows(/Row 2 is put back[^]*Guess 3/);
  });

  test('a first puzzle that takes long to make shows progress, and Esc stops it', async () => {
    start('puzzle --pegs 6 --colours 10 --seed a');
    await shows('Thinking');
    press('Escape');
    await shows(/Stopped[^]*exit 1, modes kept/);
  });

  test('notes are no assistance, and the count is', async () => {
    start('--pegs 5');
    await shows('Guess 1');
    type('-op', '+r');
    expect(await shows(/Red✓[^]*Orange✗[^]*Purple✗/)).not.toContain('Assisted');
    type('/count');
    await shows(/Assisted[^]*7,776 secrets/);
  });

  test('Tab completes a command, and ? lists those that can be given now', async () => {
    start(RGBY);
    await shows('Guess 1');
    press('/', 'r', 'Tab');
    await shows(': /rules');
    press('C-u', '?');
    expect(await shows('/giveup')).not.toMatch(/\/undo|\/review/);
    press('r');
    await shows(/ 1 +R [^]*: r/);
  });

  test('the menu leads to other rules, another game and back to the round', async () => {
    start(RGBY);
    await shows('Guess 1');
    type('OOOO');
    const choose = async (label) =>
      press(
        ...new RegExp(`(\\d+) +${label}`).exec(await shows(new RegExp(`\\d +${label}`)))[1],
        'Enter',
      );
    press('Escape');
    expect(await shows('Daily puzzle (streak: 0)')).toContain('config.yaml');
    await choose('Presets');
    await choose('super');
    await shows(/waits[^]*menu[^]*Guess 1 of 12/);
    press('Escape');
    await choose('Waiting rounds');
    await choose('.*4 pegs');
    await shows('Guess 2 of 10');
    press('Escape');
    await choose('Language');
    await choose('Deutsch');
    await shows(/Gelb[^]*Versuch 2 von 10/);
    press('Escape');
    await choose('Galgenraten');
    await shows('Dein Buchstabe');
  });

  test('the review of ten rows fits beside them in 80x24', async () => {
    start(RGBY);
    await shows('Guess 1');
    type(...'OOOO OOOP OOPP OPPP PPPP RRRR GGGG BBBB YYYY RGYB /review'.split(' '));
    const review = await shows('Skill in this round');
    expect(review.match(/\b(best|good|weak|wasted)\b/g)).toHaveLength(10);
    expect(review.match(/›/g)).toHaveLength(1);
    expect(review).toContain('Play again');
  });

  test('positional marks are in the order of their pegs', async () => {
    start(
      `--maker human --config ${configFile('implementations: { feedback: positional }')}`,
      NO_COLOUR,
    );
    await shows('stays hidden');
    type('RGBY', 'ROGP');
    await shows(/│ R │ │ O │ │ G │ │ P │ +│●│ +· +│○│ +·/);
  });

  test('long thinking shows progress, and Esc stops it', async () => {
    start('--pegs 11 --colours 2 --strategy optimal');
    await shows('Guess 1');
    type('/hint');
    await shows(/Thinking… [█░]{12} \d s/);
    press('Escape');
    await shows(/Stopped[^]*Guess 1/);
  });

  test('it survives more rows than fit, and a resize in the middle of a line', async () => {
    start(`${RGBY} --guesses 50`);
    await shows('Guess 1');
    type('OOOO', ...Array(29).fill('OOOO\r'));
    await shows('Guess 31');
    press('R', 'G');
    tmux('resize-window', '-x', '40', '-y', '14');
    await shows(/Mastermind[^]*▲ \d+[^]*30 +O[^]*Guess 31.*: RG/);
  });

  test('wide characters keep the columns straight', async () => {
    start(
      `--config ${configFile('colours: [❤️, 🍎, X]\nimplementations: { peg: symbol }')} --seed demo`,
      NO_COLOUR,
    );
    await shows('Guess 1');
    type('❤️❤️🍎🍎', 'XXXX');
    const board = await shows('Guess 3');
    const widthUpToLastPeg = (number) =>
      stringWidth(
        new RegExp(`(?<= )${number} (│[^│]*│ ){4}`, 'm').exec(board)[0].replaceAll('❤️', 'x'),
      );
    expect(board).toContain('🍎');
    expect(widthUpToLastPeg(1)).toBe(widthUpToLastPeg(2));
  });

  test('a reply with no marks is told in words', async () => {
    const code =
      'export default ({ base }) => ({ ...base, marks: undefined, describe: () => "twenty-two characters." })';
    start(
      `--seed a --config ${configFile('implementations: { feedback: ./long.mjs }', { 'long.mjs': code })}`,
    );
    await shows('Guess 1');
    type('RRGG');
    expect(await shows('Guess 2')).toMatch(/twenty-two[^]*characters\./);
  });

  test('a board shows no statistics of no rounds', async () => {
    start(RGBY);
    await shows('Guess 1');
    type('/quit');
    expect(await shows('exit 0')).not.toContain('Win rate');
  });

  test('in a pseudo-language, the board, its help, its review and its menu show no English', async () => {
    start(`--seed a --language ${pseudoCatalogue()}`);
    for (const [keys, sign] of [
      ['', /\):/],
      ['RRGG\r', /● +●/],
      ['?', '/hint'],
      ['/giveup\r/review\r', /\d+ \S+ 100/],
      ['\x1b', '›  1'],
    ]) {
      tmux('send-keys', '-l', '--', keys);
      const text = await shows(sign);
      expect([keys, englishIn(text)]).toEqual([keys, []]);
    }
  });

  test('the figure hangs from the gallows', async () => {
    start('hangman --maker human --misses 1');
    expect(await shows('stays hidden')).not.toContain('╲');
    type('cat', 'z');
    expect(await shows('Show the word')).toContain('╱ ╲');
  });

  test('solve without rows asks for them', async () => {
    start('solve');
    await shows('Row 1:');
    type('1,0');
    await shows('Try RBYY. 256 secrets remain');
    type('4,0');
    await shows(/the secret is RBYY\.\nexit 0/);
  });
});
