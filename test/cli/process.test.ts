// What only a real process shows: pipes, signals, exit codes, the heap and the current folder.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { launch, mastermind, until } from '../support/cli.js';
import { configFile, packageFile, tempFolder } from '../support/files.js';
import { inLongRun } from '../support/long-run.js';

const RGBY = `--config ${configFile('implementations: { randomGenerator: { use: not-so-random, sequence: [0, 1, 2, 3] } }')}`;

test.each([
  ['--version', 0],
  ['analyse --pegs 20', 1],
  ['--pegs 0', 2],
])('%s ends the process with %d', (args, status) => {
  expect(mastermind(args).status).toBe(status);
});

test('piped guesses are all played, the last with no newline, and nothing is echoed', () => {
  const { stdout, stderr, status } = mastermind(RGBY, {
    input: 'oooo\r\npppp\nrgby\nYES\nrgby',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Played: 2\nWon: 2\nLost: 0\nWin rate: 100.00%');
  expect(stdout).not.toContain('oooo');
  expect(stdout).not.toContain('\x1b');
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends the game quietly with %d', async (signal, status) => {
  const game = launch('');
  await game.shows('Guess 1');
  game.child.kill(signal);
  expect(await game.ended).toBe(status);
  expect(game.stderr).toBe('');
});

test('a closed pipe is a normal end', async () => {
  const game = launch('');
  await game.shows('Guess 1');
  game.child.stdout.destroy();
  game.type('/help', '/help', '/help');
  expect(await game.ended).toBe(0);
  expect(game.stderr).toBe('');
});

const SMALL_HEAP = ['--max-old-space-size=24'];

test.each([60, ...inLongRun(600)])('a %d MB line is refused within a small heap', async (size) => {
  const game = launch(RGBY, { nodeFlags: SMALL_HEAP });
  const megabyte = Buffer.alloc(1 << 20, 'R');
  for (let sent = 0; sent < size; sent++) {
    if (!game.child.stdin.write(megabyte)) await once(game.child.stdin, 'drain');
  }
  game.child.stdin.end('\nRGBY\n');
  expect(await game.ended).toBe(0);
  expect(game.stdout).toMatch(/too long[^]*Won: 1/);
});

test('memory does not grow with the rounds played', async () => {
  // Compiled code comes and goes in the heap too, and would hide a small leak.
  const steady = ['--no-opt', '--no-maglev', '--no-sparkplug', '--no-flush-bytecode'];
  const reporting = ['--expose-gc', '--require', packageFile('test/support/report-heap.cjs')];
  const game = launch(`${RGBY} --no-save`, {
    nodeFlags: ['--max-old-space-size=16', ...steady, ...reporting],
  });
  const ROUNDS = 300;
  const heaps = [];
  for (const batch of [1, 2, 3, 4]) {
    game.type(...Array(ROUNDS).fill('RGBY\ny'));
    await until(
      () => `${game.stdout.split('Guess 1 of').length - 2} over`,
      `${batch * ROUNDS} over`,
    );
    game.child.kill('SIGUSR2');
    const report = new RegExp(`Heap ${batch}: (\\d+) bytes`);
    heaps.push(Number(report.exec(await game.shows(report))[1]));
  }
  game.child.stdin.end();
  expect(await game.ended).toBe(0);
  expect(game.stdout.slice(-100)).toContain(`Won: ${4 * ROUNDS}`);
  // The first two batches warm up. Keeping a round's record would take hundreds of bytes in every
  // batch, while what happens to be in a buffer raises only one reading.
  expect(Math.min(heaps[2] - heaps[1], heaps[3] - heaps[2]) / ROUNDS).toBeLessThan(50);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends a game whose input never runs dry', async (signal, status) => {
  const game = launch('--breaker computer --no-save');
  game.type('y\n'.repeat(200_000));
  await game.shows('Play again');
  game.child.kill(signal);
  expect(await game.ended).toBe(status);
});

test('a long analysis shows progress and stops on Ctrl-C', async () => {
  const run = launch('analyse --pegs 6 --colours 4 --strategy optimal');
  await run.shows('Ctrl-C stops');
  run.child.kill('SIGINT');
  expect(await run.ended).toBe(130);
  expect(run.stdout).toBe('');
});

test('a search that is out of reach gives its best total and its lower bound, also when stopped', async () => {
  const run = launch('analyse --pegs 6 --colours 4 --strategy optimal --threads 1');
  await run.shows('at least');
  run.child.kill('SIGINT');
  expect(await run.ended).toBe(130);
  const [, best, least] = /^Best (\d+), at least (\d+)\.$/m.exec(run.stderr).map(Number);
  expect([least > 3.8 * 4096, least < best, best < 4.3 * 4096]).toEqual([true, true, true]);
});

test("flags beat MASTERMIND_CONFIG, which beats the user's file; the current folder is ignored", () => {
  const home = tempFolder({ 'config.yaml': 'pegs: 2' });
  const cwd = tempFolder({ 'config.yaml': 'pegs: 1', 'config/config.yaml': 'pegs: 1' });
  const pegs = (args, MASTERMIND_CONFIG) =>
    /^pegs: (\d+)/m.exec(
      mastermind(`config show ${args}`, { home, cwd, env: { MASTERMIND_CONFIG } }).stdout,
    )[1];
  const named = configFile('pegs: 3');
  expect([
    pegs('', ''),
    pegs('', named),
    pegs('--preset super', named),
    pegs('--pegs 9', named),
  ]).toEqual(['2', '3', '5', '9']);
});

test('a config from a pipe is played, though it cannot be read twice', () => {
  const play = `"$0" "$1" --no-save --config <(echo 'guesses: 3') <<< /new`;
  const printed = execFileSync('bash', [
    '-c',
    play,
    process.execPath,
    packageFile('dist/lib/cli.cjs'),
  ]);
  expect(String(printed).match(/Guess 1 of \d+/g)).toEqual(['Guess 1 of 3', 'Guess 1 of 3']);
});
