import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { CLI, environment, until } from './cli.js';
import { configFile, tempFolder } from './files.js';
import { describeWith } from './programs.js';

export const RGBY = `--config ${configFile('implementations: { randomGenerator: { use: not-so-random, sequence: [0, 1, 2, 3] } }')}`;

/** Tests in a real terminal. `define` gets the means to use it. */
export function describeTerminal(title, define) {
  describeWith(['tmux'], 'sudo apt-get install tmux', title, (program) => {
    let socket;
    const tmux = (...args) =>
      execFileSync(program, ['-u', '-f', '/dev/null', '-S', socket, ...args], {
        env: environment({ env: { LANG: 'C.UTF-8' } }),
        encoding: 'utf8',
      });
    const screen = (...flags) => tmux('capture-pane', '-p', ...flags);
    const press = (...keys) => tmux('send-keys', '--', ...keys);
    const command = (args) => `"${process.execPath}" "${CLI}" ${args}`;
    const open = (size, ...shell) => {
      socket = join(tempFolder(), 'tmux');
      tmux('new-session', '-d', '-x', size.split('x')[0], '-y', size.split('x')[1], ...shell);
    };
    afterEach(() => void tmux('kill-server'));

    define({
      tmux,
      screen,
      press,
      command,
      // Each look starts a process, which takes time from the game.
      shows: (wanted) => until(screen, wanted, 50),
      type: (...lines) => lines.forEach((line) => tmux('send-keys', '-l', '--', `${line}\r`)),
      /** For job control. */
      startShell: () => open('80x24', 'env', 'PS1=shell>', 'bash', '--norc', '-i'),
      /** After the game, the shell says how it ended and whether the terminal's modes are as before. */
      start(args, { variables = '', size = '80x24' } = {}) {
        const report = 'echo "exit $?, modes $([ "$modes" = "$(stty -g)" ] && echo kept)"';
        open(
          size,
          'sh',
          '-c',
          `trap : INT; modes=$(stty -g); ${variables} ${command(args)}; ${report}; cat`,
        );
      },
    });
  });
}
