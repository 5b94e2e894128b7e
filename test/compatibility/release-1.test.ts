import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as api from '../../src/index.js';
import { CLI } from '../support/cli.js';
import { packageFile } from '../support/files.js';
import { RULES, observeDaily, observeRound } from './observe-1.js';

const released = JSON.parse(readFileSync(packageFile('test/fixtures/release-1/observed.json')));
const COMMANDS = { Game: 'play', HangmanGame: 'hangman' };
const cases = Object.entries(released.rules).flatMap(([name, games]) =>
  Object.entries(games).map(([token, observed]) => [name, token, observed]),
);

test.each(cases)('%s, %s: label, seed and daily secret', async (name, token, { round, daily }) => {
  expect(await observeRound(api, RULES[name], token)).toEqual({
    rules: round.rules,
    secrets: [round.played.view.secret, round.later.at(-1).secret],
  });
  // The dailies of word lists have moved.
  if (token === 'Game') expect(await observeDaily(CLI, RULES[name], COMMANDS[token])).toBe(daily);
});
