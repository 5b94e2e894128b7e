// The data folder that 84d7c5e wrote. The fixtures are never written again.
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { command, commandJson } from '../support/cli.js';
import { packageFile, tempFolder } from '../support/files.js';

const fixture = (path) => packageFile(`test/fixtures/release-3/${path}`);
const released = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'));

/** A copy with just one save, and with the word list where it lies now. */
function homeWith(save = '') {
  const home = tempFolder();
  const filter = (path) => !/saves.\w/.test(path) || path.includes(save);
  cpSync(fixture('data'), home, { recursive: true, filter });
  const list = JSON.stringify(fixture('palabras.txt'));
  for (const name of readdirSync(home, { recursive: true }).filter((each) =>
    each.endsWith('.json'),
  )) {
    const file = join(home, name);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"/srv/game/palabras.txt"', list));
  }
  return home;
}

test('the statistics and the history are as they were', async () => {
  const home = homeWith();
  expect(await commandJson('stats', { home })).toEqual(released('stats.json'));
  const history = await commandJson(`history --config ${fixture('plug-in.yaml')}`, { home });
  expect(history).toEqual(released('history.json'));
});

test.each([
  ['596a94c8', '', ['RGBY', 'RGBY'], /Player 1: 2, Player 2: 1/],
  ['2d807099', '', ['/board'], /Row 1, RRGG[^]*Crossed out: Purple/],
  ['0b5528c7', `--config ${fixture('plug-in.yaml')}`, ['RRGG'], /RGRG[^]*next to itself/],
  ['8e56a149', `--config ${fixture('idle.yaml')}`, [], /Row 1, OOPP[^]*Guess 2/],
  ['4bf0e2de', 'hangman', ['ñ'], /_ _ _[^]*Misses left: 5[^]*_ Ñ _/],
  ['31465e6e', 'hangman', ['/word niño'], /N _ _ _[^]*Player 1: 1, Player 2: 0/],
])('the save %s goes on', async (id, args, input, expected) => {
  const { stdout, stderr } = await command(`${args} --resume`, { home: homeWith(id), input });
  expect(stderr).toBe('');
  expect(stdout).toMatch(expected);
});

test('the shipped config opens', async () => {
  const { status, stderr } = await command(`config check ${fixture('config.yaml')}`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
