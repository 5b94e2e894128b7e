import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { range } from '../../src/core/lists.js';
import { createContainer, loadConfig } from '../../src/index.js';
import { RoundLog } from '../../src/store/round-log.js';
import { keepRules, readRules } from '../../src/store/rule-files.js';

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
  return (await createContainer(loadConfig(), { dataFolder: folder })).get(RoundLog);
}

function roundsOf(log) {
  const rounds = [];
  log.read((round) => rounds.push(round));
  return rounds;
}

test('a log of many blocks reads the same both ways, past damage, repeats and a very long line', async () => {
  const lines = range(3000).map((at) =>
    line({ id: `r${at}`, rules: 'ü'.repeat(at === 900 ? 90_000 : at % 7) }),
  );
  const log = await logOf(
    [...lines.slice(0, 2000), 'ä{\n', lines[5], ...lines.slice(2000), lines[2999]].join('\n'),
  );
  const ids = range(3000).map((at) => `r${at}`);
  const { count, rounds } = log.latestFirst(() => true);
  expect([count, [...rounds].map(({ id }) => id)]).toEqual([3000, ids.toReversed()]);
  expect(roundsOf(log).map(({ id }) => id)).toEqual(ids);
  expect(log.read(() => {})).toEqual([]);
});

test('a round that ended twice counts as it first ended', async () => {
  const log = await logOf(line() + line({ id: 'b' }) + line({ won: false }));
  expect(roundsOf(log)).toMatchObject([{ id: 'a', won: true }, { id: 'b' }]);
});

test('a last line with no end is left for whoever is writing it', async () => {
  const log = await logOf(`oops\n${line()}{"version":2,"id`);
  expect(roundsOf(log)).toMatchObject([ROUND]);
  expect(readFileSync(file, 'utf8')).toBe(`    \n${line()}{"version":2,"id`);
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
  const log = await logOf('');
  rmSync(file);
  mkdirSync(file);
  expect(() => roundsOf(log)).toThrow(file);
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
