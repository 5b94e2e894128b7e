// Any preset, with any change that flags or Settings allow, in any language.
import { expect, test } from '@jest/globals';
import { fc } from '../support/properties.js';
import { PRESETS } from '../../src/config/keys.js';
import { SetupError } from '../../src/core/errors.js';
import { tempFolder } from '../support/files.js';
import { runs } from '../support/long-run.js';
import { playerAt } from '../support/player.js';
import { roundsIn } from '../support/records.js';

const optional = (model) => fc.record(model, { requiredKeys: [] });
const upTo = (min, max) => fc.integer({ min, max });
const language = fc.constantFrom('en', 'de', 'es');

const MASTERMIND = fc.record({
  game: fc.constant('mastermind'),
  preset: fc.constantFrom(...PRESETS),
  flags: optional({
    pegs: upTo(2, 6),
    colours: fc.oneof(upTo(2, 12), fc.constant(['Red', 'Zebra', 'Ünï', 'Teal', 'Fig'])),
  }),
  choice: optional({
    preset: fc.constantFrom(...PRESETS),
    pegs: upTo(1, 8),
    colours: upTo(2, 14),
    guesses: upTo(3, 30),
    repeats: fc.constantFrom(true, false, 'guesses-only'),
  }),
});
const HANGMAN = fc.record({
  game: fc.constant('hangman'),
  flags: fc.constant({}),
  choice: optional({
    misses: upTo(3, 12),
    difficulty: fc.constantFrom('easy', 'hard'),
    category: fc.constantFrom('animals', 'Schule', 'music'),
  }),
});

/** What does not depend on the language. */
function boardOf({ table, rows, secret, missesAllowed, pattern, tried, notes }) {
  if (!table) return { missesAllowed, pattern, tried, secret };
  return {
    size: [table.pegs, table.guesses, table.marks],
    faces: table.faces.map(({ key, hex, symbol }) => [key, hex, symbol]),
    rows: rows.map(({ code, marks, won }) => [code, marks, won]),
    secret: secret?.code,
    notes,
  };
}

async function playOne(player) {
  const { table } = player.view;
  expect((await player.act('guess', table ? table.example : 'e')).ok).toBe(true);
}

async function finish(player) {
  await player.act('giveup');
  await player.app.act({ type: 'reveal', show: true });
  return boardOf(player.view);
}

test('a resumed round, the history and a challenge all give the round that was played', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(MASTERMIND, MASTERMIND, HANGMAN),
      language,
      language,
      async ({ game, preset, flags, choice }, own, other) => {
        const home = tempFolder();
        const player = await playerAt(home, {
          game,
          choice,
          preset,
          overrides: { ...flags, language: own },
        }).catch((error) => {
          // Rules that are refused, such as words of 3 letters.
          fc.pre(!(error instanceof SetupError));
          throw error;
        });
        await playOne(player);
        fc.pre(!player.view.ending);
        const begun = boardOf(player.view);
        await player.act('quit');

        const later = await playerAt(home, { game, overrides: { language: other } });
        await later.resume();
        expect(boardOf(later.view)).toEqual(begun);
        const played = await finish(later);
        const shared = await later.act('share');
        expect(shared).toMatchObject({ ok: true });

        await later.start(game, { past: roundsIn(home)[0].id });
        expect(boardOf(later.view)).toEqual(played);

        const friend = await playerAt(tempFolder(), {
          game,
          preset: 'kids',
          overrides: { language: other },
        });
        await friend.start(game, { challenge: shared.value });
        await playOne(friend);
        expect(await finish(friend)).toEqual(played);
      },
    ),
    runs(15, 25),
  ));
