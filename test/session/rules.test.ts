// Whatever a game lists as a rule holds wherever its rounds go.
import { expect, test } from '@jest/globals';
import { loadConfig } from '../../src/config/load.js';
import { HANGMAN } from '../../src/hangman/edition.js';
import { MASTERMIND } from '../../src/mastermind/game/edition.js';
import { describeLabel } from '../../src/session/rules/describe-label.js';
import { settingOf, valueOfRule } from '../../src/session/rules/rule.js';
import { command } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';
import { playerAt } from '../support/player.js';
import { englishIn, pseudoCatalogue } from '../support/pseudo.js';
import { roundsIn } from '../support/records.js';

/** For each rule, a value that is not its default. */
const VALUES = {
  pegs: 3,
  colours: 7,
  guesses: 7,
  repeats: 'guesses-only',
  leadingZero: false,
  exclude: ['RRRR'],
  blanks: true,
  codes: { secrets: ['RRBY', 'OOPP'], guesses: 'any' },
  feedbackLabels: { exact: 'Hit' },
  'implementations.peg': 'digit',
  'implementations.line': 'words',
  'implementations.feedback': 'positional',
  'implementations.errorChecker': 'strict',
  'players.maker': 'adversary',
  'players.breaker': 'computer',
  'players.alternate': true,
  'players.strategy': 'entropy',
  hints: false,
  undo: false,
  rounds: 4,
  messages: { welcome: 'Hi' },
  'hangman.misses': 9,
  'hangman.difficulty': 'hard',
  'hangman.words': ['otter', 'horse'],
  'hangman.language': 'de',
  'hangman.category': 'animals',
  'hangman.foldAccents': false,
};

const RULES = [MASTERMIND, HANGMAN].flatMap((game) =>
  game.rules.map((rule) => [game.name, rule.path.join('.'), rule]),
);

function move({ view, act }) {
  if (view.phase === 'computer') return act('step');
  return act('guess', view.game === 'hangman' ? 'E' : view.table.example);
}

test.each(RULES)(
  '%s: %s goes through a save, a challenge and each language',
  async (game, key, rule) => {
    const home = tempFolder();
    const valueIn = ({ app }) => valueOfRule(rule, app.edition.config);
    const first = await playerAt(home, { game, overrides: settingOf(rule, VALUES[key]) });
    const value = valueIn(first);
    expect(value).not.toEqual(valueOfRule(rule, loadConfig()));
    await move(first);
    await first.act('quit');

    const second = await playerAt(home, { game, overrides: { language: pseudoCatalogue() } });
    expect((await second.resume()).ok).toBe(true);
    expect(valueIn(second)).toEqual(value);

    const { edition, forms } = second.app;
    const shown = describeLabel(edition.label(), edition.game, edition.wording);
    expect(englishIn(shown.replace(/[#(][\da-f]{6}|animals/g, ''))).toEqual([]);
    for (const language of ['en', 'de', 'es']) {
      second.speak(language);
      const labels = forms
        .form(game)
        .fields.flatMap(({ label, choices = [] }) => [
          label,
          ...choices.map((choice) => choice.label),
        ]);
      expect(labels.join()).not.toMatch(/true|false|undefined/);
    }

    if (!rule.code) return;
    await second.act('giveup');
    await second.app.act({ type: 'reveal', show: true });
    const [challenge] = /[\w-]+$/.exec((await second.act('share')).value.trim());
    const friend = await playerAt(tempFolder(), { game, choice: { challenge } });
    expect(valueIn(friend)).toEqual(value);
  },
);

const run = (args, yaml, input, home) =>
  command(`${args} --config ${configFile(yaml)}`, { input, home });
const FIXED = 'implementations: { randomGenerator: { use: not-so-random, secrets: [RGBY] } }';

test.each([
  ['play', '/hint'],
  ['play', '/count'],
  ['puzzle', '/hint'],
  ['hangman', '/hint'],
])('with hints: false, %s refuses %s', async (args, line) => {
  expect((await run(args, 'hints: false', [line])).stdout).toContain('Hints are turned off');
});

test('with undo: false, a row stays', async () => {
  const { stdout } = await run('play', `undo: false\n${FIXED}`, ['RRGG', '/undo']);
  expect(stdout).toMatch(/Undo is turned off[^]*Guess 2/);
});

test('neither changes the label or the daily secret', async () => {
  const [usual, strict] = [tempFolder(), tempFolder()];
  await run('--daily', '', ['/giveup'], usual);
  await run('--daily', 'hints: false\nundo: false', ['/giveup'], strict);
  const [{ rules, secret }] = roundsIn(usual);
  expect(roundsIn(strict)).toMatchObject([{ rules, secret }]);
});

test('rounds: 2 ends play after two rounds', async () => {
  const { stdout, status } = await run('play', `rounds: 2\n${FIXED}`, [
    'RGBY',
    'y',
    'RRGG',
    '/new',
    'y',
    'RGBY',
  ]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/last of 2 rounds[^]*played: 2/i);
});

test('rounds: 2 ends a match, also one that was resumed under other rules', async () => {
  const home = tempFolder();
  await run(
    'play',
    'rounds: 2\nplayers: { maker: human, alternate: true }',
    ['RGBY', 'RGBY'],
    home,
  );
  const { stdout } = await command('--resume', { home, input: ['OOPP', 'RRRR', 'OOPP', 'y'] });
  expect(stdout).toMatch(/last of 2 rounds[^]*Winner: Player 2/);
  expect((await command('--resume', { home })).stdout).not.toContain('Player');
});

test('hangman.words may be a list', async () => {
  const { stdout } = await run('hangman', 'hangman: { words: [otter] }', ['/word otter']);
  expect(stdout).toContain('OTTER');
});
