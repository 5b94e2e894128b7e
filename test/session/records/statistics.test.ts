import { expect, test } from '@jest/globals';
import { summarise } from '../../support/records.js';

const GAMES = ['mastermind', 'hangman'];
const NOW = new Date(2030, 2, 10, 9).getTime();
const BASE = {
  game: 'mastermind',
  rules: 'A',
  maker: 'computer',
  assisted: false,
  ms: 9000,
  guesses: 4,
};
const win = (facts) => ({ ...BASE, won: true, ...facts });
const loss = (facts) => win({ won: false, ...facts });
const figuresOf = (...rounds) => summarise(rounds, GAMES, NOW).mastermind.byRules[0];

test('tally, streaks, best time and histogram come from the rounds', () => {
  expect(
    figuresOf(win(), win({ guesses: 2, ms: 500 }), win(), loss({ ms: 1 }), loss(), win()),
  ).toMatchObject({
    played: 6,
    won: 4,
    lost: 2,
    percent: 66.67,
    streak: 1,
    bestStreak: 3,
    bestMs: 500,
    histogram: [0, 1, 0, 3],
  });
});

test('an assisted win is counted but sets no record', () => {
  expect(figuresOf(win(), win({ assisted: true, ms: 1 }))).toMatchObject({
    won: 2,
    assisted: 1,
    bestStreak: 1,
    bestMs: 9000,
  });
});

test('each set of rules, each opponent and each game has its own figures', () => {
  const all = summarise(
    [win(), win(), win({ rules: 'B' }), loss({ maker: 'adversary' }), loss({ game: 'hangman' })],
    GAMES,
    NOW,
  );
  expect(all.mastermind.byRules.map(({ rules, played }) => [rules, played])).toEqual([
    ['A', 2],
    ['B', 1],
    ['A, against the adversary', 1],
  ]);
  expect(all.hangman).toMatchObject({ played: 1, won: 0, lost: 1 });
});

test('only the first try of a day counts for the streaks', () => {
  const on = (day) => ({ daily: `2030-03-${day}` });
  expect(figuresOf(win(on('08')), win(on('09')), loss(on('09')))).toMatchObject({
    played: 3,
    streak: 2,
    dailyStreak: 2,
  });
  expect(figuresOf(win(on('09')), loss(on('10')), win(on('10')))).toMatchObject({
    streak: 0,
    dailyStreak: 0,
  });
  expect(figuresOf(win(on('07')), win(on('08'))).dailyStreak).toBe(0);
});
