import { spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync, cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { range, repeated } from '../../src/core/lists.js';
import { SeededGenerator } from '../../src/parts/random-generator/built-ins.js';
import { CLI, command, commandJson, environment, launch } from '../support/cli.js';
import { configFile, packageFile, tempFile, tempFolder } from '../support/files.js';

const CONFIG = configFile(
  'implementations: { randomGenerator: { use: not-so-random, sequence: [0] } }',
);
const ARGS = `--config ${CONFIG}`;
const rounds = (count) => repeated(['GGGG', 'RRRR', 'y'], count).flat();
const won = async (home) => (await commandJson('stats', { home })).mastermind.won;

test('eight processes that finish rounds at once lose none', async () => {
  const home = tempFolder();
  const games = range(8).map(() => launch(ARGS, { home }));
  await Promise.all(games.map((game) => game.shows('Guess 1')));
  for (const game of games) game.type(...rounds(25), '/quit');
  await Promise.all(games.map((game) => game.ended));
  expect(await won(home)).toBe(200);
});

test('kill -9 at random moments loses no finished round', async () => {
  const home = tempFolder();
  const random = new SeededGenerator('moments');
  const KILLS = 10;
  let announced = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const game = launch(`${ARGS} --resume`, { home });
    game.type(...rounds(2000));
    await game.shows('You win');
    await setTimeout(random.nextInt(40));
    game.child.kill('SIGKILL');
    await game.ended;
    announced += game.stdout.split('You win').length - 1;
    expect(game.stderr).toBe('');
  }
  expect(await won(home)).toBeGreaterThanOrEqual(announced);
});

test.each([
  ['torn', '{"version":1,"id":"to'],
  ['corrupt', '\0\0\0 not a record\n'],
  ['ill-formed', '{"version":1,"won":"yes"}\n'],
  ['chess', (line) => `${JSON.stringify({ ...JSON.parse(line), id: 'x', game: 'chess' })}\n`],
  ['far-off', (line) => `${JSON.stringify({ ...JSON.parse(line), id: 'x', at: 9e15 })}\n`],
])('a %s record is named and left as it is, and the rest opens', async (_, damage) => {
  const home = tempFolder();
  const log = join(home, 'rounds.jsonl');
  await command(ARGS, { home, input: rounds(2) });
  const last = readFileSync(log, 'utf8').trim().split('\n').at(-1);
  appendFileSync(log, typeof damage === 'string' ? damage : damage(last));
  await command(ARGS, { home, input: rounds(1) });
  const before = readFileSync(log, 'utf8');
  for (const reader of ['stats', 'history'])
    expect(await command(reader, { home })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^Skipped line \d+ of .*rounds\.jsonl/),
    });
  await command(`${ARGS} --no-save`, { home, input: ['/menu', '', '/stats'] });
  expect(readFileSync(log, 'utf8')).toBe(before);
  expect(await won(home)).toBe(3);
});

test('a damaged save is left as it is, and an older one still resumes', async () => {
  const home = tempFolder();
  const torn = join(home, 'saves', 'mastermind-torn.json');
  await command(ARGS, { home, input: ['GGGG'] });
  writeFileSync(torn, '{"version":1,');
  const { stdout, stderr } = await command('--resume', { home });
  expect(stderr).toContain('is damaged');
  expect(stdout).toContain('Row 1, GGGG');
  expect(readFileSync(torn, 'utf8')).toBe('{"version":1,');
});

test('files of a newer format are refused and left untouched', async () => {
  const files = { 'rounds.jsonl': '{"version":3}\n', 'saves/mastermind-new.json': '{"version":3}' };
  const home = tempFolder(files);
  for (const args of ['stats', '--resume']) {
    expect(await command(args, { home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('newer version'),
    });
  }
  expect(await command(ARGS, { home, input: rounds(1) })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('newer version'),
  });
  for (const [name, text] of Object.entries(files))
    expect(readFileSync(join(home, name), 'utf8')).toBe(text);
});

// Root may write anywhere, so a file in the folder's place stands for a read-only disk, and a
// limit of no bytes for a full one.
test.each([
  ['a folder that cannot be written', join(tempFile('file', ''), 'data'), ''],
  ['a full disk', tempFolder(), 'ulimit -f 0;'],
])('%s gives one warning, and the game goes on', (_, home, limit) => {
  const { status, stdout, stderr } = spawnSync(
    'sh',
    ['-c', `${limit} exec "$@"`, 'sh', process.execPath, CLI, '--config', CONFIG],
    {
      input: rounds(3).join('\n'),
      env: environment({ home }),
      encoding: 'utf8',
    },
  );
  expect(status).toBe(0);
  expect(stdout).toContain('Won: 3');
  expect(stderr).toMatch(/^Cannot save in [^\n]*\n$/);
});

test('a read-only folder lets a user who is not root resume and play, with one warning', async () => {
  const [home, program] = [tempFolder(), tempFolder()];
  await command(ARGS, { home, input: ['GGGG'] });
  // The checkout may lie where that user cannot read.
  for (const part of ['dist', 'config', 'package.json'])
    cpSync(packageFile(part), join(program, part), { recursive: true });
  const setModes = (mode) =>
    [home, join(home, 'saves')].forEach((folder) => chmodSync(folder, mode));
  chmodSync(program, 0o755);
  setModes(0o555);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['dist/lib/cli.cjs', '--resume', '--preset', 'classic'],
    {
      cwd: program,
      input: 'BBBB\nRRRR\n',
      env: { MASTERMIND_HOME: home },
      encoding: 'utf8',
      uid: process.getuid() || 65_534,
    },
  );
  setModes(0o755);
  expect({ status, stdout }).toEqual({
    status: 0,
    stdout: expect.stringContaining('Guess 3 broke the code'),
  });
  expect(stderr).toMatch(/^Cannot save in [^\n]*permission denied[^\n]*\n$/);
});

test('the data folder is for its user alone', async () => {
  const home = join(tempFolder(), 'data');
  await command(ARGS, { home, input: ['GGGG'] });
  expect([home, join(home, 'saves')].map((folder) => statSync(folder).mode & 0o777)).toEqual([
    0o700, 0o700,
  ]);
});
