// What ba462bd promised. record-2.js wrote the fixtures, which are never written again.
import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import * as api from '../../src/index.js';
import { launch } from '../support/cli.js';
import { configFile, packageFile, tempFolder } from '../support/files.js';
import { serve } from '../support/web.js';
import * as see from './observe-2.js';

const fixture = (path) => packageFile(`test/fixtures/release-2/${path}`);
const released = (name) => JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));

// It runs beside the tests in this process, which keep only one core busy.
const typeCheck = new Promise((resolve) => {
  const args = [packageFile('node_modules/typescript/bin/tsc'), '-p', fixture('tsconfig.json')];
  execFile(process.execPath, args, (error, stdout) => resolve({ error, stdout }));
});

/** A data folder with a copy of that part of the recorded one. */
function homeWith(path) {
  const home = tempFolder();
  cpSync(fixture(`data/${path}`), join(home, path), { recursive: true });
  return home;
}

/** Runs the commands that are the table's keys side by side, and gives a table of what they did. */
async function runEach(table, flag, observe, options = {}) {
  const entries = Object.keys(table).map(async (args) => {
    const run = launch(`${args} ${flag}`, options);
    run.child.stdin.end();
    await run.ended;
    return [args, await observe(run)];
  });
  return Object.fromEntries(await Promise.all(entries));
}

describe('the library', () => {
  test('keeps its exports', () => {
    expect(Object.keys(api)).toEqual(expect.arrayContaining(released('exports')));
  });

  test.each(released('sittings'))('keeps the views of $name', async (sitting) => {
    expect(await see.observeSitting(api, sitting)).toMatchObject(sitting.observed);
  });

  test.each(released('draws').map(({ rules, observed }) => [rules, observed]))(
    'keeps the label, seeded secrets and daily secret of %j',
    async (rules, observed) => {
      expect(await see.observeDraws(api, rules, tempFolder())).toEqual(observed);
    },
  );
});

describe('what a player has kept', () => {
  test.each(Object.entries(released('saves')))('a save resumes: %s', async (_, save) => {
    const [game] = save.file.split('-');
    const home = homeWith(`saves/${save.file}`);
    const expected = structuredClone(save.observed);
    // The release offered a clue for this word, which has none.
    if (expected.secret === 'BÄRENSTARK') delete expected.view.actions.clue;
    expect(await see.observeSave(api, game, home)).toMatchObject(expected);
  });

  test.each(released('challenges'))('$code opens the round of $from', async (challenge) => {
    const expected = { ...challenge.observed };
    // The release counted a friend's word among the built-in "normal words", whatever it was.
    if (expected.game === 'hangman')
      expected.label = expected.label.replace(/normal words.*/, 'challenges');
    expect(await see.observeChallenge(api, challenge, tempFolder())).toEqual(expected);
  });

  // Some parts differ only in their wording, so a code is compared with its rules in this release.
  test.each(released('challenges').filter(({ from }) => from.includes('"feedback"')))(
    '$code replies in the words of $from',
    async ({ from, code, guess }) => {
      const { newGame } = await see.setUp(api, JSON.parse(from));
      const { rows } = await see.perform(newGame(), 'new', `guess ${guess}`);
      const typed = { options: { challenge: code }, lines: [guess] };
      const views = await see.watchTerminal(api, typed, tempFolder());
      expect(views.at(-1).rows[0]).toEqual(rows[0]);
    },
  );
});

describe('what a player has written', () => {
  const load = async (file) => {
    const container = await api.createContainer(api.loadConfig({ file }));
    return container.get(api.Game).view().messages;
  };
  const phrases = Object.fromEntries(
    Object.entries(released('phrases')).map(([key, places]) => [key, `Own ${places}`.trim()]),
  );
  const plurals = ['Zero', 'One', 'Two', 'Few', 'Many', 'Other'];
  const forms = ['', 'colour', 'digit', 'symbol', 'letter', 'peg'].flatMap((kind) =>
    kind ? ['', ...plurals].map((form) => kind + form) : plurals.map((form) => form.toLowerCase()),
  );
  phrases.nounCount = Object.fromEntries(forms.map((form) => [form, phrases.nounCount]));

  test('messages may hold every phrase, placeholder and form', async () => {
    const messages = await load(configFile(JSON.stringify({ messages: phrases })));
    expect(messages.welcome).toBe('Own');
  });

  test('a catalogue may too', async () => {
    const catalogue = JSON.stringify({ locale: 'fr', ...phrases });
    const messages = await load(configFile('language: ./fr.yaml', { 'fr.yaml': catalogue }));
    expect(messages.welcome).toBe('Own');
  });

  test('a config may hold every key', async () => {
    const file = fixture('config/every-key.yaml');
    expect((await load(file)).welcome).toBe('Hello!');
    expect(api.loadConfig({ file })).toMatchObject({ guesses: 7, hangman: { misses: 8 } });
  });

  test('a key may hold every name that it offered', () => {
    for (const overrides of released('choices'))
      expect(() => api.loadConfig({ overrides })).not.toThrow();
  });
});

test('the types still fit a program that uses them all', async () => {
  expect(await typeCheck).toEqual({ error: null, stdout: '' });
});

describe('the executable', () => {
  test('opens the data folder whole, and keeps its JSON', async () => {
    const [printed, home] = [released('json'), homeWith('')];
    const now = await runEach(
      printed,
      '--json',
      ({ stdout, stderr }) => stderr || JSON.parse(stdout),
      { home, ...see.ON_THAT_DAY },
    );
    expect(now).toMatchObject(printed);
  });

  test('keeps its flags', async () => {
    const flags = released('flags');
    const now = await runEach(flags, '--help', ({ stdout }) => stdout.match(/--[a-z-]+/g));
    for (const [command, names] of Object.entries(flags))
      expect(now).toHaveProperty([command], expect.arrayContaining(names));
  });

  test('keeps its exit codes', async () => {
    const codes = {
      '--version': 0,
      'play --seed pinned': 0,
      'solve RRGG=0,0 RRRR=1,0': 1,
      'analyze --pegs 2 --colors 3 --max-depth 1': 1,
      '--no-such-flag': 2,
      'config check --preset bulls-and-cows --pegs 11': 2,
    };
    expect(await runEach(codes, '', ({ ended }) => ended)).toEqual(codes);
  });

  test('keeps the exit code of Ctrl-C', async () => {
    const run = launch('play --seed pinned');
    await run.shows(/\S/);
    run.child.kill('SIGINT');
    expect(await run.ended).toBe(130);
  });

  test('keeps its web routes', async () => {
    const { send, order, run } = await serve(`--config ${fixture('config/every-key.yaml')}`);
    const games = ['mastermind', 'hangman'];
    const ofGame = (game) => ['', '/settings', '/history', '/wording'].map((end) => game + end);
    const routes = [
      ['/', 'text/html'],
      ['/main.js', 'text/javascript'],
      ['/main.css', 'text/css'],
      ['/icon.svg', 'image/svg+xml'],
      ['/images/0', 'image/svg+xml'],
      ...[...games.flatMap(ofGame), 'presets', 'statistics'].map((path) => [
        `/api/${path}`,
        'application/json',
      ]),
    ];
    for (const [path, type] of routes) {
      const { status, headers } = await send(path);
      expect([path, status, headers['content-type']?.split(';')[0]]).toEqual([path, 200, type]);
    }
    for (const game of games)
      expect((await order({ act: { type: 'new' } }, game)).status).toBe(200);
    for (const path of ['/api/stop', '/api/quit']) expect((await send(path, {})).status).toBe(200);
    expect(await run.ended).toBe(0);
  });
});
