import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import stringWidth from 'string-width';
import { CLI, environment, until } from '../support/cli.js';
import { configFile, example, tempFolder } from '../support/files.js';
import { describeWith } from '../support/programs.js';

const RGBY = `--config ${configFile('implementations: { randomGenerator: not-so-random }')}`;

describeWith(['tmux'], 'sudo apt-get install tmux', 'on a terminal', (program) => {
  let socket;
  const tmux = (...args) =>
    execFileSync(program, ['-u', '-f', '/dev/null', '-S', socket, ...args], {
      env: environment({ env: { LANG: 'C.UTF-8' } }),
      encoding: 'utf8',
    });
  const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
  const shows = (wanted) => until(screen, wanted);
  const press = (...keys) => tmux('send-keys', ...keys);
  const type = (...lines) => lines.forEach((line) => press('-l', `${line}\r`));
  afterEach(() => void tmux('kill-server'));

  /** After the game, the shell says how it ended and whether the terminal's modes are as before. */
  function start(args, variables = '') {
    socket = join(tempFolder(), 'tmux');
    const game = `${variables} "${process.execPath}" "${CLI}" ${args}`;
    const report = 'echo "exit $?, modes $([ "$modes" = "$(stty -g)" ] && echo kept)"';
    const script = `trap : INT; modes=$(stty -g); ${game}; ${report}; cat`;
    tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh', '-c', script);
  }

  test('the board is redrawn in place, and the prompt edits its line', async () => {
    start(RGBY);
    expect(await shows('Guess 1')).toContain('[?] [?] [?] [?]');
    press('R', 'G', 'G', 'Left', 'Left', 'R', 'Enter');
    const board = await shows('Guess 2');
    expect(board).toContain('1  (R) (R) (G) (G)   ● ○ · ·');
    expect(board.match(/╭/g)).toHaveLength(1);
    expect(screen('-e')).toMatch(/\[48;5;\d+m/);
    type('RGBY', 'n');
    expect(await shows('exit 0, modes kept')).toMatch(/You win[^]*Won: 1/);
  });

  test('NO_COLOR keeps the board and drops the colour', async () => {
    start(RGBY, 'NO_COLOR=1');
    await shows('(R) Red');
    expect(screen('-e')).not.toMatch(/\[[34]8;/);
  });

  test('it survives more rows than fit, and a resize in the middle of a line', async () => {
    start(`${RGBY} --guesses 50`);
    await shows('Guess 1');
    type(...Array(30).fill('OOOO'));
    await shows('Guess 31');
    press('R', 'G');
    tmux('resize-window', '-x', '40', '-y', '14');
    await shows(/Mastermind[^]*▲ 29 more[^]*30 {2}\(O\)[^]*Guess 31.*: RG/);
  });

  test('wide characters keep the frame straight', async () => {
    start(`--config ${example('config.yaml')} --seed demo`);
    await shows('Guess 1');
    type('ABAB');
    const rows = (await shows('Guess 2')).match(/│.*│/g);
    expect(rows.join()).toContain('🍎');
    expect(new Set(rows.map((row) => stringWidth(row))).size).toBe(1);
  });

  test.each(['', '--plain'])('a typed secret stays out of sight and history %s', async (flag) => {
    start(`--maker human ${flag}`);
    await shows('stays hidden');
    type('OPOP');
    await shows('Guess 1');
    press('Up', 'x');
    await shows(/left\): .*x/);
    expect(screen('-S', '-')).not.toContain('OPOP');
  });

  test.each([
    ['Ctrl-C', () => press('C-c'), 130],
    ['Ctrl-D', () => press('C-d'), 0],
  ])('%s leaves the terminal as it was', async (_, leave, status) => {
    start(RGBY);
    await shows('Guess 1');
    leave();
    await shows(`exit ${status}, modes kept`);
    expect(tmux('display', '-p', '#{alternate_on} #{wrap_flag}')).toBe('0 1\n');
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
