// What cba3b6b wrote. The fixtures are never written again.
import { cpSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { command, commandJson } from '../support/cli.js';
import { packageFile, tempFolder } from '../support/files.js';

const fixture = (path) => packageFile(`test/fixtures/release-4/${path}`);
const released = (name) => readFileSync(fixture(name), 'utf8');

function homeWith(save = '') {
  const home = tempFolder();
  const filter = (path) => !/saves.\w/.test(path) || path.includes(save);
  cpSync(fixture('data'), home, { recursive: true, filter });
  return home;
}

test('the statistics and the history are as they were', async () => {
  const home = homeWith();
  expect(await commandJson('stats', { home })).toEqual(JSON.parse(released('stats.json')));
  expect(await commandJson('history', { home })).toEqual(JSON.parse(released('history.json')));
});

test.each([
  ['fa28d7d9', '', ['/board'], /Row 1, RRGG[^]*Crossed out: Purple.*Red/],
  ['56ea2709', '', ['OOPP'], /Row 1, RRRR[^]*Player 1: 2, Player 2: 2/],
  ['04ad7753', 'hangman', [], /E A/],
])('the save %s goes on', async (id, args, input, expected) => {
  const { stdout, stderr } = await command(`${args} --resume`, { home: homeWith(id), input });
  expect(stderr).toBe('');
  expect(stdout).toMatch(expected);
});

test('its config, with the preset line uncommented, gives the rules that it gave', async () => {
  const { stdout } = await command(`config show ${fixture('config.yaml')}`);
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(released('rules.txt').split('\n')));
});

test('its challenge code gives its secret, with hints and undo', async () => {
  const { stdout } = await command('--challenge A3HSJ-2WPKQ-RSZ7F', {
    input: ['RRGG', '/undo', '/hint', 'BRGG'],
  });
  expect(stdout).toMatch(/Try [^]*Guess 1 broke the code/);
});
