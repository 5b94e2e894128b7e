import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../src/core/lists.js';
import { RoundLog } from '../../src/store/round-log.js';
import { keepRules, readRules } from '../../src/store/rule-files.js';
import { command } from '../support/cli.js';

let folder, file;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
  file = join(folder, 'rounds.jsonl');
});
afterEach(() => rmSync(folder, { recursive: true }));

const ROUND = {
  id: 'a',
  game: 'mastermind',
  rules: '4 pegs',
  maker: 'computer',
  assisted: false,
  ms: 0,
  at: 0,
  won: true,
  guesses: 1,
};
const line = (facts = {}) => `${JSON.stringify({ version: 2, ...ROUND, ...facts })}\n`;

async function logOf(text) {
  writeFileSync(file, text);
  return new RoundLog(folder);
}

const roundsOf = (log) => log.read().rounds;

test('a long log is read past damage, repeats and a very long line', async () => {
  const lines = range(3000).map((at) =>
    line({ id: `r${at}`, rules: 'ü'.repeat(at === 900 ? 90_000 : at % 7) }),
  );
  const log = await logOf(
    [...lines.slice(0, 2000), 'ä{\n', lines[5], ...lines.slice(2000), lines[2999]].join('\n'),
  );
  const ids = range(3000).map((at) => `r${at}`);
  expect(roundsOf(log).map(({ id }) => id)).toEqual(ids);
  expect(log.read().damaged).toEqual([4001]);
});

test('a round that ended twice counts as it first ended', async () => {
  const log = await logOf(line() + line({ id: 'b' }) + line({ won: false }));
  expect(roundsOf(log)).toMatchObject([{ id: 'a', won: true }, { id: 'b' }]);
});

test.each([
  'oops\n',
  line({ id: 'b', game: 'chess' }),
  line({ id: 'b', at: 9e15 }),
  '{"version":2,"id',
])('history names the damaged line %j, and leaves the file as it is', async (damaged) => {
  await logOf(line() + damaged);
  const { status, stdout, stderr } = await command('history', { home: folder });
  expect([status, stdout.trim().split('\n').length]).toEqual([0, 1]);
  expect(stderr).toContain(`Skipped line 2 of ${file}`);
  await command('--no-save', { home: folder, input: ['/menu'] });
  expect(readFileSync(file, 'utf8')).toBe(line() + damaged);
});

test.each([
  ['start', line({ version: 3 }) + line().repeat(100)],
  ['end', line().repeat(100) + line({ version: 3 })],
])('nothing is added to a long log with a newer record at its %s', async (_, text) => {
  const log = await logOf(text);
  expect(() => log.append(ROUND, {})).toThrow('newer version');
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test("all of a day's tries are found, past damage and to the last byte", async () => {
  const daily = '2030-01-02';
  const others = `${line({ id: 'b', daily: '2030-01-03' })}{"daily":"${daily}"\n`;
  const log = await logOf(line({ daily }) + others + line({ id: 'c', daily }).trim());
  expect(log.search(daily).map(({ id }) => id)).toEqual(['a', 'c']);
});

test('a log that cannot be read is not taken for an empty one', async () => {
  mkdirSync(file);
  expect(await command('stats', { home: folder })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(file),
  });
});

test('a round without moves stores no rules', async () => {
  (await logOf('')).append(ROUND, { pegs: 4 });
  expect(existsSync(join(folder, 'rules'))).toBe(false);
});

test('damaged rules read as missing, until a round stores them again', () => {
  const name = keepRules(folder, { pegs: 4 });
  writeFileSync(join(folder, 'rules', `${name}.json`), '{"pe');
  expect(readRules(folder, name)).toBeUndefined();
  keepRules(folder, { pegs: 4 });
  expect(readRules(folder, name)).toEqual({ pegs: 4 });
});

test('a name that is a path reads no rules', () => {
  writeFileSync(join(folder, 'a.json'), '{}');
  expect(readRules(folder, '../a')).toBeUndefined();
});
