import { expect, test } from '@jest/globals';
import {
  readSavedCode,
  readSavedMove,
  writeSavedCode,
  writeSavedMove,
} from '../../src/mastermind/game/saved-code.js';
import { readFinished, readSave, writeFinished, writeSave } from '../../src/store/format.js';

const FACTS = {
  id: 'a-1',
  game: 'mastermind',
  rules: '4 pegs',
  maker: 'computer',
  assisted: false,
  ms: 0,
  at: 0,
};
const FINISHED = { ...FACTS, won: true, guesses: 1000, secret: '0 1', moves: '0 1' };
const SAVE = {
  ...FACTS,
  breaker: 'human',
  secret: 'їжак',
  moves: ['0 1'],
  match: { turn: 0, points: [0, 0] },
  settings: {},
};

test('whole records are read back, as version 2', () => {
  expect(readFinished(writeFinished(FINISHED), 'log')).toEqual({
    ...FINISHED,
    version: 2,
    revision: 1,
  });
  expect(readSave(writeSave(SAVE), 'save')).toEqual({ ...SAVE, version: 2, revision: 1 });
});

test.each([
  { version: 0 },
  { version: 1.5 },
  { id: '../a' },
  { id: 1 },
  { game: '../mastermind' },
  { maker: 'nobody' },
  { rules: 4 },
  { assisted: 'no' },
  { ms: -1 },
  { at: 'noon' },
  { daily: 20_300_101 },
  { won: 'yes' },
  { guesses: -1 },
  { guesses: 1001 },
  { moves: ['0 1'] },
  { secret: null },
])('a finished round with %j is damaged', (damage) => {
  expect(readFinished(writeFinished({ ...FINISHED, ...damage }), 'log')).toBeUndefined();
});

test.each([
  { secret: 1 },
  { moves: ['0 1', 2] },
  { breaker: 'nobody' },
  { match: { turn: -1, points: [0, 0] } },
  { match: { turn: 0, points: [0] } },
  { match: { turn: 0, points: [0, '1'] } },
  { settings: 'classic' },
])('a save with %j is damaged', (damage) => {
  const text = JSON.stringify({ ...JSON.parse(writeSave(SAVE)), ...damage });
  expect(readSave(text, 'save')).toBeUndefined();
});

test('a saved code keeps its letters when an edit to a list shifts the palette', () => {
  const rulesOf = (letters) => ({
    colours: [...letters].map((key) => ({ name: key, key })),
    listed: { givesPalette: true },
  });
  expect(readSavedCode(writeSavedCode([0, 1], rulesOf('BC')), rulesOf('ABC'))).toEqual([1, 2]);
});

test('a saved reply may itself hold an equals sign', () => {
  const move = { guess: [10, 0], reply: 'a=1 b=2' };
  expect(readSavedMove(writeSavedMove(move.guess, move.reply, {}), {})).toEqual(move);
});

test('a secret is masked as it has always been', () => {
  expect(JSON.parse(writeSave({ ...SAVE, secret: '0 1 2' })).secret).toBe('9Kil5Lo=');
});
