import { expect, test } from '@jest/globals';
import { json, mastermind } from '../support/cli.js';
import { tempFile, tempFolder } from '../support/files.js';

function playAt(time, TZ, args, options = {}) {
  const clock = tempFile('clock.cjs', `Date.now = () => ${Date.parse(time)};`);
  return mastermind(`${args} --daily`, { ...options, env: { TZ }, nodeFlags: ['--require', clock] })
    .stdout;
}
const secretAt = (time, zone, args = '') =>
  /Secret: (.*)/.exec(playAt(time, zone, `${args} --show-secret`))[1];
const NOON = '2030-06-01T12:00Z';

test.each([
  ['', 'OPBO'],
  ['hangman', 'BUSTLING'],
])('the puzzle of a local date is the same for everyone, in every release: %s', (game, secret) => {
  expect(secretAt(NOON, 'UTC', game)).toBe(secret);
  expect(secretAt('2030-05-31T13:00Z', 'Pacific/Auckland', game)).toBe(secret);
  expect(secretAt('2030-06-02T12:00Z', 'UTC', game)).not.toBe(secret);
});

test('other rules have another puzzle', () => {
  expect(secretAt(NOON, 'UTC', '--guesses 11')).not.toBe(secretAt(NOON, 'UTC'));
});

test.each([
  ['2030-03-31T23:30Z', '2030-04-01'],
  ['2030-10-28T00:30Z', '2030-10-28'],
])('half past midnight after the clocks change, %s in London, is %s', (time, date) => {
  expect(secretAt(time, 'Europe/London')).toBe(secretAt(`${date}T12:00Z`, 'UTC'));
});

test('the result to share has marks only, and a second try sets no record', () => {
  const home = tempFolder();
  const secret = secretAt(NOON, 'UTC');
  playAt(NOON, 'UTC', '', { home, input: ['RRGG', '/giveup'] });
  const stdout = playAt(NOON, 'UTC', '', { home, input: ['RRGG', secret] });
  expect(stdout).toMatch(
    /\n\nMastermind 2030-06-01: 2\/10 \(not the first try\)\n4 pegs, 6 colours, 10 guesses\n((exact|partial|none)\s){8}\n/,
  );
  expect(json('stats', { home }).mastermind.byRules).toMatchObject([
    { played: 2, won: 1, bestStreak: 0 },
  ]);
});

test.each([
  ['a look at the secret', '--show-secret', []],
  ['a guess', '', ['RRGG']],
])('%s uses up the first try, and the next one says so', (_, flag, input) => {
  const home = tempFolder();
  expect(playAt(NOON, 'UTC', flag, { home, input })).not.toContain('tried it before');
  expect(playAt(NOON, 'UTC', '', { home, input: ['OPBO'] })).toContain('tried it before');
  expect(json('stats', { home }).mastermind.byRules).toMatchObject([{ won: 1, bestStreak: 0 }]);
});

test('a first try that is resumed after a later one showed the secret sets no record', () => {
  const home = tempFolder();
  playAt(NOON, 'UTC', '', { home, input: ['RRGG'] });
  playAt(NOON, 'UTC', '', { home, input: ['/giveup'] });
  playAt(NOON, 'UTC', '--resume', { home, input: ['OPBO'] });
  expect(json('stats', { home }).mastermind.byRules).toMatchObject([{ won: 1, bestStreak: 0 }]);
});
