import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { until } from '../support/cli.js';
import { example, tempFolder } from '../support/files.js';
import { RGBY, describeTerminal } from '../support/tmux.js';

describeTerminal(
  'signals in a terminal',
  ({ tmux, screen, shows, press, type, start, startShell, command }) => {
    const isOnAlternateScreen = (wanted) =>
      until(() => tmux('display', '-p', '#{alternate_on}'), wanted ? '1' : '0');

    test.each(['', '--plain'])('a typed secret stays out of sight and history %s', async (flag) => {
      start(`--maker human ${flag}`);
      await shows('stays hidden');
      type('OPOP');
      await shows('Guess 1');
      press('Up', 'x');
      await shows(/left\): .*x/);
      expect(screen('-S', '-')).not.toMatch(/O\W*P\W*O\W*P/);
    });

    test.each([
      ['Ctrl-C', RGBY, 'Guess 1', 'C-c', 130],
      ['Ctrl-D', RGBY, 'Guess 1', 'C-d', 0],
      [
        "Ctrl-C in the computer's turn",
        '--breaker computer --pegs 11 --colours 2 --strategy optimal',
        'Thinking',
        'C-c',
        130,
      ],
    ])('%s leaves the terminal as it was', async (_, args, sign, key, status) => {
      start(args);
      await shows(sign);
      press(key);
      await shows(`exit ${status}, modes kept`);
      expect(tmux('display', '-p', '#{alternate_on} #{wrap_flag} #{cursor_flag}')).toBe('0 1 1\n');
    });

    const gameProcess = () => {
      const shell = tmux('display', '-p', '#{pane_pid}').trim();
      return Number(readFileSync(`/proc/${shell}/task/${shell}/children`, 'utf8'));
    };

    test('with a plug-in, kill leaves the terminal as it was', async () => {
      start(`--config ${example('config.yaml')}`);
      await shows('Guess 1');
      process.kill(gameProcess(), 'SIGTERM');
      await shows('exit 143, modes kept');
      await isOnAlternateScreen(false);
    });

    test('after Ctrl-Z, a resize and fg, the board has the new size', async () => {
      startShell();
      type(command(RGBY));
      await shows('Guess 1');
      press('C-z');
      await shows(/Stopped[^]*shell>/);
      tmux('resize-window', '-x', '50', '-y', '20');
      type('fg');
      await shows(/^ Mastermind +Round 1.*\n(.*\n){17} Guess 1/);
    });

    test('closing the terminal in mid-round ends the game quietly', async () => {
      const report = join(tempFolder(), 'status');
      startShell();
      type(`sh -c 'trap : HUP; ${command(RGBY)}; echo $? >${report}'`);
      await shows('Guess 1');
      tmux('new-window', 'cat');
      tmux('kill-window', '-t', ':0');
      const status = await until(
        () => (existsSync(report) ? readFileSync(report, 'utf8') : ''),
        '\n',
      );
      expect(status).toBe('129\n');
    });

    test.each(['NO_COLOR=', 'TERM=foot', 'TERM=alacritty', 'FORCE_COLOR=yes'])(
      '%s leaves the board its colours',
      async (variables) => {
        start(RGBY, { variables });
        await shows('Guess 1');
        expect(screen('-e')).toMatch(/\[(4[1-6]|48;)/);
      },
    );

    test('Ctrl-Z gives the shell its screen while the computer plays, and fg takes it back', async () => {
      startShell();
      type(command('--breaker computer --strategy first-consistent --seed a --guesses 3'));
      await shows('Codebreaker');
      press('C-z');
      await shows(/Stopped[^]*shell>/);
      await isOnAlternateScreen(false);
      type('fg');
      await shows('Play again');
      await isOnAlternateScreen(true);
    });

    test.each(['', '--plain'])('a secret stays hidden after kill -TSTP and fg %s', async (flag) => {
      startShell();
      type(command(`--maker human ${flag}`));
      await shows('stays hidden');
      process.kill(gameProcess(), 'SIGTSTP');
      await shows(/Stopped[^]*shell>/);
      type('fg');
      await until(
        () =>
          execFileSync('stty', ['-a', '-F', tmux('display', '-p', '#{pane_tty}').trim()], {
            encoding: 'utf8',
          }),
        / -opost|-icrnl.*\n?.*-ixon/,
      );
      await until(() => tmux('display', '-p', '#{pane_current_command}'), /node|Main/);
      press('O', 'P', 'O', 'P', 'Enter');
      await shows('Guess 1');
      expect(screen('-S', '-')).not.toContain('OPOP');
    });
  },
);
