import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createRoot } from '../../src/container/create-container.js';
import { NO_SIGNAL_HANDLING } from '../../src/core/signals.js';
import { App } from '../../src/session/app.js';
import { ConfigFile } from '../../src/session/reload/config-file.js';
import { Store } from '../../src/store/store.js';
import { configFile } from '../support/files.js';
import { streamsWith } from '../support/streams.js';
import { NOON } from '../support/time.js';
import { serve } from '../support/web.js';

const SEEDED = { implementations: { randomGenerator: { use: 'seeded', seed: 'a' } } };

async function play(
  yaml,
  { game = 'mastermind', choice = {}, others, flags, follows = true } = {},
) {
  const path = configFile(yaml, others);
  const file = new ConfigFile({ file: path, overrides: { ...SEEDED, ...flags } });
  const container = await createRoot(file.first.value, {
    store: new Store(undefined, false),
    signals: NO_SIGNAL_HANDLING,
    streams: () => streamsWith(''),
    clock: () => NOON,
    file: follows ? file : undefined,
  });
  const session = container.get(App);
  await session.open(game, choice);
  const act = async (type, input) => (await session.act({ type, input })).value;
  const edit = (text, name = 'config.yaml') => writeFileSync(join(dirname(path), name), text);
  const next = (text, name) => (edit(text, name), act('new'));
  return { session, act, edit, next, label: () => session.edition.label() };
}

test('an edit waits for the next round, is told once, and reaches the form', async () => {
  const { session, act, edit, label } = await play('pegs: 4');
  const form = () => session.forms.form('mastermind').presets[0].options;
  expect(form().pegs).toBe(4);
  edit('pegs: 5\ncolours: 8');
  await act('guess', 'RRRR');
  expect(session.view().begun).toBe(true);
  expect(await act('new')).toMatch(/\nconfig.yaml changed: pegs 4 → 5, colours.$/);
  expect([label(), form().pegs]).toEqual(['5 pegs, 8 colours, 10 guesses', 5]);
  expect(session.view().playerTally).toEqual({ played: 1, won: 0, lost: 1 });
  expect(await act('new')).not.toContain('changed');
});

test('a file that is extended is followed, and flags win', async () => {
  const { next, label } = await play('extends: ./base.yaml', {
    others: { 'base.yaml': 'pegs: 4' },
    flags: { guesses: 7 },
  });
  expect(await next('pegs: 3\nguesses: 9', 'base.yaml')).toMatch(/changed: pegs 4 → 3.$/);
  expect(label()).toBe('3 pegs, 6 colours, 7 guesses');
});

test('a choice stays on top', async () => {
  const { next, label } = await play('pegs: 4', { choice: { pegs: 3 } });
  expect(await next('pegs: 5\nguesses: 8')).toContain('Your own choice stays for pegs.');
  expect(label()).toBe('3 pegs, 6 colours, 8 guesses');
});

test.each([
  ['a comment', '# Mine\npegs: 4', {}],
  ['the other game', 'hangman: { misses: 3 }', {}],
  ['the language', 'language: de', {}],
  ['a rule under a preset', 'pegs: 6', { preset: 'beginner' }],
])('a seeded session goes on after an edit of %s', async (_, yaml, choice) => {
  const { session, next } = await play('pegs: 4', { choice });
  const { random } = session.edition;
  await next(yaml);
  expect([session.edition.random === random, session.view().round]).toEqual([true, 2]);
});

test('a new language changes the words of Hangman', async () => {
  const { next, label } = await play('language: en', { game: 'hangman' });
  expect(await next('language: de')).toContain('wurde geändert: language en → de.');
  expect(label()).toContain('German');
});

test('a broken edit is reported once, with its line', async () => {
  const { act, next, label } = await play('pegs: 4');
  expect(await next('pegs: 5\nguesses: many')).toMatch(/last good rules stay.\n.*config.yaml:2:/);
  expect(await act('new')).not.toContain('config.yaml');
  expect(label()).toContain('4 pegs');
  expect(await next('pegs: 5')).toContain('pegs 4 → 5');
});

test('an edit that does not fit the choice leaves the rules', async () => {
  const { act, next, label } = await play('pegs: 4', { choice: { pegs: 8 } });
  expect(await next('repeats: false')).toContain('last good rules stay');
  expect(await act('new')).not.toContain('last good rules stay');
  expect(label()).toBe('8 pegs, 6 colours, 10 guesses');
});

test('a match keeps its rules to its end', async () => {
  const { act, next, label } = await play('pegs: 4', { flags: { players: { alternate: true } } });
  await act('guess', 'RRRR');
  expect(await next('pegs: 3')).toContain('This match keeps its rules');
  expect(label()).toContain('4 pegs');
  await act('secret', 'RGBY');
  await act('giveup');
  await act('endMatch');
  expect(await act('new')).toContain('pegs 4 → 3');
});

test('a wish to set the next secret outlasts an edit', async () => {
  const { session, act, next } = await play('pegs: 4');
  await act('custom');
  await next('pegs: 3');
  expect(session.view().phase).toBe('secret');
});

test('a round from the menu takes the edit too', async () => {
  const { session, edit } = await play('pegs: 4');
  edit('pegs: 3');
  expect((await session.open('mastermind', { guesses: 5 })).value).toBe(
    'config.yaml changed: pegs 4 → 3.',
  );
});

test('what needs a restart says so', async () => {
  const code = 'export default () => ({ checkSecret() {}, checkGuess() {} });';
  const yaml = 'implementations: { errorChecker: [standard, ./rule.ts] }';
  const { act, next } = await play(yaml, { others: { 'rule.ts': code } });
  expect(await next(`${code}\n`, 'rule.ts')).toContain("rule.ts changed. A plug-in's new code");
  expect(await act('new')).not.toContain('restart');
  expect(await next(`${yaml}\nsave: false`)).toContain('save needs a restart');
});

test("a library's container follows no file unless it asks", async () => {
  const { next, label } = await play('pegs: 4', { follows: false });
  await next('pegs: 5');
  expect(label()).toContain('4 pegs');
});

test('each game on the page takes its part of an edit', async () => {
  const path = configFile('pegs: 4');
  const { state, order, send, run } = await serve(`--config ${path}`);
  const { sessionId } = await state();
  writeFileSync(path, 'pegs: 5\nhangman: { misses: 3 }');
  for (const game of ['mastermind', 'hangman']) await order({ act: { type: 'new' } }, game);
  const [mastermind, hangman] = [await state(), await state('hangman')];
  await send('/api/quit', {});
  await run.ended;
  expect(mastermind.notice).toContain('changed: pegs 4 → 5.');
  expect(mastermind.sessionId).toBeGreaterThan(sessionId);
  expect(hangman.notice).toContain('changed: hangman.misses 6 → 3.');
});

test('an extends that the file overrides is told, though no rule has changed', async () => {
  const own = 'pegs: 4\ncolours: 6\nguesses: 10\nfeedbackLabels: { exact: Black, partial: White }';
  const { next } = await play(own);
  expect(await next(`${own}\nextends: super`)).toContain('This file overrides super');
});
