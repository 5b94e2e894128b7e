import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { command, commandJson } from '../support/cli.js';
import { configFile, tempFile, tempFolder } from '../support/files.js';

test.each([
  ['--pegs 0', 2, 'from 1 to 20'],
  ['--preset clasic', 2, 'Did you mean classic?'],
  ['--preset classic --config x.yaml', 2, 'cannot be used with'],
  ['--config gone.yaml', 2, 'gone.yaml: no such file'],
  ['--seed a --daily', 2, 'cannot be used with'],
  ['--colours Red,red', 2, '"Red" and "red"'],
  ['hangmen', 2, 'did you mean hangman?'],
  ['--maker adversary --show-secret', 2, 'commits to no secret'],
  ['--maker adversary --daily', 2, 'commits to no secret'],
  ['--maker adversary --pegs 8 --colours 10', 2, 'too large for the adversary'],
  ['--breaker computer --pegs 20', 2, 'too large for the solver'],
  [`hangman --words ${tempFile('words.txt', '123')}`, 2, 'no usable word'],
  [`config check ${configFile('gueses: 8')}`, 2, 'config.yaml:1:1'],
  ['solve RRGG', 2, 'GUESS=REPLY'],
  ['solve RRGG=4,1', 2, 'more than the 4 pegs'],
  ['analyse --opening RRG', 2, 'needs 4 pegs'],
  ['analyse --tree /no/such/folder/tree.json', 2, 'Cannot write'],
  ['analyse --pegs 20', 1, 'too large'],
  ['analyse --preset super --strategy optimal', 1, 'too large for the optimal search'],
])('mistake %#: exit status and cause, with no stack trace', async (args, status, cause) => {
  const run = await command(args);
  expect(run).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('--help has examples, and --version a number', async () => {
  expect(await command('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Examples:'),
  });
  expect((await command('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

describe('solve', () => {
  test.each([
    ['RRGG=1,0', { remaining: 256, guess: 'RBYY' }],
    ['', { remaining: 1296, guess: 'RRGG' }],
    ['RRGG=4,0', { remaining: 1, guess: 'RRGG', solved: true }],
    ['--preset bulls-and-cows 0123=0,0', { remaining: 360 }],
    [
      `--config ${configFile('implementations: { feedback: positional }')} RGBY=xx..`,
      { remaining: 16 },
    ],
    ['--pegs 8 --colours 10 RRRRRRRR=7,0', { remaining: 72, estimated: false }],
    ['--pegs 8 --colours 10 RRGGBBYY=1,2', { estimated: true }],
  ])('case %#', async (args, solution) =>
    expect(await commandJson(`solve ${args}`)).toMatchObject(solution),
  );

  test.each(['', '--pegs 8 --colours 10'])(
    'names the rows that clash and no others %s',
    async (board) => {
      const rows = ['BBBB=0,0', 'RRRR=0,0', 'YYYY=0,0', 'RRGG=3,0'];
      const args = board
        ? rows.map((row) => row.replace(/\w{4}/, '$&$&').replace('3,', '5,'))
        : rows;
      const { status, stderr } = await command(`solve ${board} ${args.join(' ')}`);
      expect(status).toBe(1);
      expect(stderr.match(/row \d/g)).toEqual(['row 2', 'row 4']);
    },
  );
});

describe('analyse', () => {
  test('shows total, average, worst case and a histogram', async () => {
    expect((await command('analyze --guesses 1')).stdout).toMatch(
      /5801[^]*4\.4761[^]*Worst case: 5[^]*5 +694 +#{40}/,
    );
  });
});

test('solve labels an estimated worst case, even where the count is exact', async () => {
  expect(await commandJson('solve --pegs 5 --colours 26')).toMatchObject({
    remaining: 26 ** 5,
    estimated: true,
  });
  expect((await commandJson('solve')).estimated).toBe(false);
});

describe('config', () => {
  test.each([
    ['players: { maker: adversary }\nshowSecret: true', 'showSecret'],
    ['players: { breaker: computer }\npegs: 20', 'too large'],
  ])('check refuses players that could not start (%#)', async (yaml, cause) => {
    expect(await command(['config', 'check', configFile(yaml)])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test('init writes a file that is then in force, and never overwrites it', async () => {
    const options = { home: tempFolder(), env: { MASTERMIND_CONFIG: '' } };
    const file = join(options.home, 'config.yaml');
    expect((await command('config init --pegs 7', options)).status).toBe(0);
    const written = readFileSync(file, 'utf8');
    expect(await command('config init', options)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already exists'),
    });
    expect(readFileSync(file, 'utf8')).toBe(written);
    expect((await command('', options)).stdout).toMatch(new RegExp(`${file}[^]*row of 7`));
  });

  test('init says how to play a file that would not be read by itself', async () => {
    const [unread, read] = [{}, { MASTERMIND_CONFIG: '' }].map((env) =>
      command('config init', { env }),
    );
    expect((await unread).stdout).toMatch(/To play it: mastermind --config .*config\.yaml/);
    expect((await read).stdout).not.toContain('To play it');
  });

  test('check gives advice on shades that can be pasted, and none on the blank', async () => {
    const file = configFile('blanks: true\ncolours: [Red, "#1"]');
    expect((await command(`config check ${file}`)).stderr).toMatch(
      /^[^\n]*\{ name: "#1", hex[^\n]*\n$/,
    );
  });

  test('presets lists them all', async () => {
    expect((await command('config presets')).stdout.match(/^\S+/gm)).toEqual([
      'classic',
      'beginner',
      'unique',
      'super',
      'bulls-and-cows',
      'mini',
      'kids',
      'bagels',
      'words',
      'jotto',
    ]);
  });
});
