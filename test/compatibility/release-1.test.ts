import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as api from '../../src/index.js';
import { CLI } from '../support/cli.js';
import { packageFile } from '../support/files.js';
import { RULES, observeDaily, observeFlags, observeRound } from './observe.js';

const released = JSON.parse(readFileSync(packageFile('test/fixtures/release-1/observed.json')));
const COMMANDS = { Game: 'play', HangmanGame: 'hangman' };
const cases = Object.entries(released.rules).flatMap(([name, games]) =>
  Object.entries(games).map(([token, observed]) => [name, token, observed]),
);

test('every released export is still there', () => {
  expect(Object.keys(api)).toEqual(expect.arrayContaining(released.exports));
});

test.each(Object.entries(released.flags))('%s keeps its flags', (command, flags) => {
  expect(observeFlags(CLI, command)).toEqual(expect.arrayContaining(flags));
});

test.each(cases)('%s, %s: views, label, seed and daily secret', async (name, token, observed) => {
  // A remark may say more than it did, as Hangman's does of a word that is left.
  const later = observed.round.later.map((step) => ({
    ...step,
    remark: expect.stringContaining(step.remark),
  }));
  expect(await observeRound(api, RULES[name], token)).toMatchObject({ ...observed.round, later });
  expect(await observeDaily(CLI, RULES[name], COMMANDS[token])).toBe(observed.daily);
});
