import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { ENGLISH } from '../../src/config/catalogues.js';
import { WORD_LANGUAGES, inLanguage } from '../../src/config/hangman.js';
import { loadConfig } from '../../src/config/load.js';
import { createContainer } from '../../src/container/create-container.js';
import { range } from '../../src/core/lists.js';
import { HangmanGame } from '../../src/hangman/view.js';
import { categoriesOf, openWordList } from '../../src/hangman/word-list.js';
import { puzzleChoice } from '../../src/session/choice.js';
import { mastermind } from '../support/cli.js';
import { configFile, tempFile, tempFolder } from '../support/files.js';
import { drawing, startGame } from '../support/game.js';
import { playerAt } from '../support/player.js';
import { roundsIn, savesIn } from '../support/records.js';
import { NOON } from '../support/time.js';
import { serve } from '../support/web.js';

const RGBY = { implementations: drawing('RGBY') };
const TWO_PEOPLE = { maker: 'human', breaker: 'human' };
const BY_HAND = {
  overrides: { guesses: 2, players: { maker: 'human', breaker: 'computer', alternate: true } },
};

async function play(player, ...moves) {
  for (const move of moves)
    expect([move, await player.act(...move.split(' '))]).toMatchObject([move, { ok: true }]);
}

async function resumedAfterOneRound(players) {
  const player = await playerAt(tempFolder(), { overrides: { players } });
  await play(
    player,
    'secret RGBY',
    'guess RGBY',
    ...(players.alternate ? [] : ['new', 'secret RGBY', 'guess RRRR']),
    'quit',
  );
  await player.restart();
  await player.resume();
  return player;
}

test('a resumed match can be ended at once, and is then no longer saved', async () => {
  const player = await resumedAfterOneRound({ ...TWO_PEOPLE, alternate: true });
  await play(player, 'endMatch');
  expect(player.view).toMatchObject({ ending: { headline: 'It is a draw.' }, saved: false });
  await play(player, 'quit');
  expect(player.waiting('mastermind')).toEqual([]);
});

test('only a match brings a score from its save', async () => {
  expect((await resumedAfterOneRound(TWO_PEOPLE)).view.standing).toContain(
    'Player 1: 0, Player 2: 0',
  );
});

test('a check with a mistyped secret is taken back, even after the computer has played on', async () => {
  const player = await playerAt(tempFolder(), BY_HAND);
  await play(player, 'secret ', 'step', 'score 0,0', 'step');
  const { rows, pending } = player.view;
  await play(player, 'secret RRRR', 'step', 'undo');
  expect(player.view).toMatchObject({ phase: 'score', rows, pending, score: { turn: 0 } });
});

test('a wrong reply that is found after the round takes its result and points back', async () => {
  const player = await playerAt(tempFolder(), BY_HAND);
  await play(player, 'secret ', 'step', 'score 0,0', 'step', 'score 0,0');
  expect(player.view.score.points).toEqual([3, 0]);
  await play(player, `secret ${player.view.rows[1].text}`);
  expect(player.view).toMatchObject({
    ending: { won: true },
    score: { turn: 1, points: [2, 0] },
  });
  await play(player, 'quit');
  expect(player.waiting('mastermind')).toMatchObject([
    { description: expect.stringContaining('2–0') },
  ]);
});

test.each(['mastermind', 'hangman'])(
  'a second try at the daily %s is assisted, and has the first to copy',
  async (game) => {
    const player = await playerAt(tempFolder(), { game, choice: { daily: true } });
    await play(player, game === 'hangman' ? 'guess e' : 'guess RRGG', 'giveup');
    const { share } = player.view.ending;
    await player.restart();
    expect(player.view).toMatchObject({ assisted: true, firstTry: share, saved: false });
  },
);

test('a Hangman challenge is counted apart, also when it is resumed', async () => {
  const home = tempFolder();
  const player = await playerAt(home, { game: 'hangman' });
  await play(player, 'giveup');
  await player.app.act({ type: 'reveal', show: true });
  await player.start('hangman', { challenge: (await player.act('share')).value });
  await play(player, 'guess q', 'quit');
  await player.restart();
  await player.resume();
  await play(player, 'giveup');
  expect(roundsIn(home)).toMatchObject([{ rules: '6 misses, challenges' }]);
});

test('waiting rounds can be told apart', async () => {
  const player = await playerAt(tempFolder(), { overrides: RGBY });
  for (let round = 0; round < 3; round++) {
    await play(player, 'guess RRRR');
    await player.start('mastermind', {});
  }
  expect(new Set(player.waiting('mastermind').map(({ description }) => description)).size).toBe(3);
});

test('a long list of waiting rounds follows this process and others', async () => {
  const home = tempFolder();
  const [player, other] = [
    await playerAt(home, { overrides: RGBY }),
    await playerAt(home, { overrides: RGBY }),
  ];
  await play(other, 'guess RRRR', 'quit');
  const save = JSON.parse(readFileSync(savesIn(home)[0], 'utf8'));
  const addSave = (id) =>
    writeFileSync(
      join(home, 'saves', `mastermind-${id}.json`),
      JSON.stringify({ ...save, id: String(id) }),
    );
  range(120).forEach(addSave);
  const count = () => player.waiting('mastermind').length;
  expect(count()).toBe(121);
  await play(player, 'guess RRRR', 'guess GGGG');
  expect(count()).toBe(121);
  await player.start('mastermind', {});
  expect([count(), player.waiting('mastermind', 1)[0].description]).toEqual([
    122,
    expect.stringContaining('2 moves'),
  ]);
  addSave('late');
  utimesSync(join(home, 'saves'), 1, 1);
  expect(count()).toBe(123);
});

test('making a puzzle can be stopped, and the round before it goes on', async () => {
  const player = await playerAt(tempFolder(), { overrides: { pegs: 6, colours: 10 } });
  const plan = await player.app.plan('mastermind', puzzleChoice({ guesses: 9 }, 'hard'));
  const started = player.app.start(plan.value);
  await setImmediate();
  await player.app.stop();
  expect([await started, player.view.puzzle]).toEqual([
    { ok: false, error: 'Stopped.' },
    undefined,
  ]);
});

test.each([
  [{}, 'de', '6 misses, normal words, German'],
  [{ category: 'animals' }, 'es', '6 misses, Spanish, category animales'],
  [{ category: 'music' }, 'de', '6 misses, normal words, German'],
])(
  'with %j, the next word after a switch to %s is counted under "%s"',
  async (choice, language, rules) => {
    const home = tempFolder();
    const player = await playerAt(home, { game: 'hangman', choice });
    await play(player, 'guess q');
    player.speak(language);
    await play(player, 'new', 'guess q', 'giveup');
    expect(roundsIn(home)[1].rules).toBe(rules);
    expect(player.view).toMatchObject({ number: 2, playerTally: { played: 2 } });
  },
);

test('a resumed match keeps its score and its one save, and takes the new language', async () => {
  const home = tempFolder();
  const player = await playerAt(home, { game: 'hangman', choice: { alternate: true } });
  await play(player, 'guess q', 'giveup', 'quit');
  await player.restart();
  await player.resume();
  player.speak('es');
  await play(player, 'new');
  expect(player.view).toMatchObject({
    score: { points: [7, 0] },
    alphabet: expect.arrayContaining(['Ñ']),
  });
  expect(savesIn(home)).toHaveLength(1);
});

test.each(['en', 'de', 'es'])('every category in %s has words in every language', (language) => {
  for (const category of categoriesOf({ language }, ENGLISH))
    for (const other of WORD_LANGUAGES)
      expect(openWordList(inLanguage({ category }, other), ENGLISH).ok).toBe(true);
});

test('a clue is offered only when there is one', async () => {
  const offers = async (word) => {
    const container = await createContainer(loadConfig(), { secrets: [word] });
    return (await startGame(container, HangmanGame)).view.actions.includes('clue');
  };
  expect([await offers('badger'), await offers('austria'), await offers('although')]).toEqual([
    true,
    true,
    false,
  ]);
});

test('Settings leave out what means nothing under a preset, and name it in the language', async () => {
  const player = await playerAt(tempFolder(), { overrides: { language: 'de' } });
  const { presets, fields } = player.app.forms.form('mastermind');
  expect(presets.find(({ name }) => name === 'words')).toMatchObject({
    label: 'Englische Wörter',
    unused: ['pegs', 'colours'],
  });
  expect(fields.at(-1).choices).toContainEqual({ value: 'most-parts', label: 'Meiste Gruppen' });
});

test("a word file's name stays text", async () => {
  const home = tempFolder();
  const words = tempFile('a\nb\u202e.txt', 'cat\n123');
  const player = await playerAt(home, { game: 'hangman', overrides: { hangman: { words } } });
  await play(player, 'word cat');
  const [{ description }] = await player.app.records.latest();
  for (const text of [description, player.view.warnings[0]])
    expect(text).toContain('a b\\u202e.txt');
});

test('time with the page closed is not time played', async () => {
  const home = tempFolder();
  let now = NOON;
  const { state, order, send } = await serve(
    `--config ${configFile('implementations: { randomGenerator: { use: not-so-random, secrets: [RGBY] } }')}`,
    { home, clock: () => now },
  );
  await state();
  for (const ms of [5_000, 3_600_000, 2_000]) {
    now += ms;
    await state();
  }
  await order({ act: { type: 'guess', input: 'RGBY' } });
  await send('/api/quit', {});
  expect(roundsIn(home)).toMatchObject([{ ms: 7_000 }]);
});

test('without WebAssembly, a hint and a review still come', () => {
  const { stdout, status } = mastermind('--seed a', {
    nodeFlags: ['--jitless'],
    input: ['/hint', 'RRRR', '/giveup', '/review'],
  });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Try \w{4}[^]*Skill in this round/)]);
});
