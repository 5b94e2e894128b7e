// Statistics and daily puzzles are kept under these labels, so the sample behind them cannot change.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { ErrorChecker, Feedback, Game, createContainer, loadConfig } from '../../src/index.js';

let dataFolder;
beforeEach(() => void (dataFolder = mkdtempSync(join(tmpdir(), 'mastermind-'))));
afterEach(() => rmSync(dataFolder, { recursive: true }));

async function storedLabel(settings, token, members, guess) {
  const randomGenerator = { use: 'seeded', seed: 'labels' };
  const config = loadConfig({ overrides: { ...settings, implementations: { randomGenerator } } });
  const base = (await createContainer(config)).get(token);
  const container = await createContainer(config, { dataFolder });
  container.rebind(token).toConstantValue({ ...base, ...members });
  const game = container.get(Game);
  await game.act({ type: 'new' });
  await game.act({ type: 'guess', input: guess });
  return JSON.parse(readFileSync(join(dataFolder, 'rounds.jsonl'), 'utf8')).rules;
}

const CLASSIC = { guesses: 1 };
const LARGE = { guesses: 1, pegs: 5 };
const LISTED = { guesses: 1, codes: { secrets: ['RGBY', 'RRGG', 'OPOP', 'YBGR', 'GGGB'] } };

test.each([
  ['the classic board', CLASSIC, 'RGBY', '7eb079'],
  ['a board that is sampled', LARGE, 'RGBYO', '487016'],
  ['a list of secrets', LISTED, 'RGBY', 'bf3655'],
])('rebound scoring on %s keeps its label', async (_, settings, guess, digest) => {
  const score = (secret, code) => secret.filter((colour, at) => colour === code[at]).length;
  expect(await storedLabel(settings, Feedback, { score }, guess)).toContain(
    `, other scoring (${digest})`,
  );
});

test('a rebound checker keeps its label', async () => {
  const members = {
    checkSecret: (code) => (code[0] === code[1] ? 'No pair in front.' : undefined),
    checkGuess: (code, history) =>
      history.some(({ guess }) => guess[0] === code[0]) ? 'Start with a new colour.' : undefined,
  };
  expect(await storedLabel(CLASSIC, ErrorChecker, members, 'RGBY')).toBe(
    '4 pegs, 6 colours, 1 guess, other rules (da61dc)',
  );
});
