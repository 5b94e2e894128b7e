// What ba462bd stored and printed. The fixtures are never written again.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import * as api from '../../src/index.js';
import { command } from '../support/cli.js';
import { configFile, packageFile, tempFolder } from '../support/files.js';
import * as see from './observe-2.js';

const fixture = (path) => packageFile(`test/fixtures/release-2/${path}`);
const released = (name) => JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));

/** A data folder with a copy of that part of the recorded one. */
function homeWith(path) {
  const home = tempFolder();
  cpSync(fixture(`data/${path}`), join(home, path), { recursive: true });
  return home;
}

/** Runs the commands that are the table's keys, and gives a table of what they did. */
async function runEach(table, flag, observe, options = {}) {
  const observed = {};
  for (const args of Object.keys(table))
    observed[args] = observe(await command(`${args} ${flag}`, options));
  return observed;
}

describe('the library', () => {
  // A rebound part was labelled by its behaviour, and is now called custom.
  test.each(
    released('draws')
      .filter(({ rules }) => !rules.rebound)
      .map(({ rules, observed }) => [rules, observed]),
  )('keeps the label, seeded secrets and daily secret of %j', async (rules, observed) => {
    const now = await see.observeDraws(api, rules, tempFolder());
    // Words come out of a bag, which has moved their dailies, and all but a seed's first secret.
    const isWords = rules.game === 'hangman' || /five-letter/.test(JSON.stringify(observed));
    const kept = (draws) =>
      JSON.parse(
        JSON.stringify(draws, (key, value) =>
          key === 'daily'
            ? undefined
            : Array.isArray(value) && rules.game !== 'hangman'
              ? value.slice(0, 1)
              : value,
        ),
      );
    expect(isWords ? kept(now) : now).toEqual(isWords ? kept(observed) : observed);
  });
});

describe('what a player has kept', () => {
  test.each(Object.entries(released('saves')))('a save resumes: %s', async (_, save) => {
    const [game] = save.file.split('-');
    const home = homeWith(`saves/${save.file}`);
    const { view, secret } = save.observed;
    expect(await see.observeSave(api, game, home)).toEqual({ ...see.stateOf(view), secret });
  });

  test.each(released('challenges'))('$code opens the round of $from', async (challenge) => {
    const expected = { ...challenge.observed };
    // The release counted a friend's word among the built-in "normal words", whatever it was.
    if (expected.game === 'hangman')
      expected.label = expected.label.replace(/normal words.*/, 'challenges');
    // That release's view had this field, which is no stored data.
    delete expected.scoring;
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
    return container.get(api.Wording).catalogue.phrases;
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

describe('the executable', () => {
  test('opens the data folder whole, and keeps its JSON', async () => {
    const [printed, home] = [released('json'), homeWith('')];
    const now = await runEach(
      printed,
      '--json',
      ({ stdout, stderr }) => stderr || JSON.parse(stdout),
      { home, clock: () => see.NOON },
    );
    // These two now leave out assisted rounds.
    const earned = (key, value) => (['average', 'histogram'].includes(key) ? undefined : value);
    expect(now).toMatchObject({
      ...printed,
      stats: JSON.parse(JSON.stringify(printed.stats, earned)),
    });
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
    expect(await runEach(codes, '', ({ status }) => status)).toEqual(codes);
  });
});
