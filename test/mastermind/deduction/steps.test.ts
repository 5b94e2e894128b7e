import { expect, test } from '@jest/globals';
import { run } from '../../../src/core/task.js';
import { Feedback, wrapPart, createContainer, loadConfig } from '../../../src/index.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { command, commandJson } from '../../support/cli.js';
import { tempFolder } from '../../support/files.js';
import { mastermindWith } from '../../support/game.js';
import { IS_LONG } from '../../support/long-run.js';
import { allCodes } from '../../support/naive.js';
import { playerAt } from '../../support/player.js';
import { fc } from '../../support/properties.js';

const count = (code, colour) => code.filter((peg) => peg === colour).length;
const exact = (secret, guess) => guess.filter((peg, place) => peg === secret[place]).length;
const total = (secret, guess) =>
  [...new Set(guess)].reduce(
    (sum, peg) => sum + Math.min(count(secret, peg), count(guess, peg)),
    0,
  );
function positions(secret, guess) {
  const spare = secret.filter((peg, place) => peg !== guess[place]);
  return guess
    .map((peg, place) =>
      peg === secret[place]
        ? 'x'
        : spare.includes(peg)
          ? spare.splice(spare.indexOf(peg), 1) && 'o'
          : '.',
    )
    .join('');
}
const both = (secret, guess) => `${exact(secret, guess)},${total(secret, guess)}`;
const higher = (secret, guess) => guess.filter((peg, place) => peg > secret[place]).length;
const NAIVE = {
  marks: both,
  counts: both,
  tally: both,
  positional: positions,
  'exact-only': exact,
  'total-only': total,
  higher,
};
const HIGHER = wrapPart(Feedback, (base) => ({ ...base, score: higher }));

const agrees = (code, { places, least, most }) =>
  code.every((peg, place) => places[place].includes(peg)) &&
  least.every(
    (fewest, colour) => count(code, colour) >= fewest && count(code, colour) <= most[colour],
  );

test.each(Object.keys(NAIVE))(
  'with %s, each step follows from its rows, and the last knows all that there is',
  (feedback) =>
    fc.assert(
      fc.asyncProperty(
        fc.record({
          pegs: fc.integer({ min: 1, max: 4 }),
          colours: fc.integer({ min: 4, max: 5 }),
          repeats: fc.constantFrom(true, true, false, 'guesses-only'),
          blanks: fc.constantFrom(false, false, 'guesses-only'),
          language: fc.constantFrom('en', 'de', 'es'),
        }),
        fc.array(fc.nat(), { minLength: 2, maxLength: 6 }),
        async (board, picks) => {
          const isOwn = feedback === 'higher';
          const config = loadConfig({
            overrides: { ...board, implementations: isOwn ? {} : { feedback } },
          });
          const { deducer, parts } = (
            await createContainer(config, { modules: isOwn ? [HIGHER] : [] })
          ).get(SolverKit);
          const codes = allCodes(board.pegs, config.colours.length);
          const legal = codes.filter((code) => !parts.checker.checkSecret(code));
          const secret = legal[picks[0] % legal.length];
          const guesses = picks
            .slice(1)
            .map((pick) => codes[pick % codes.length])
            .filter((guess) => String(guess) !== String(secret));
          const fits = (code, guess) =>
            NAIVE[feedback](code, guess) === NAIVE[feedback](secret, guess) &&
            String(code) !== String(guess);
          const steps = await run(
            deducer.explain(
              guesses.map((guess) => ({
                guess,
                reply: parts.feedback.score(secret, guess),
                won: false,
              })),
            ),
          );

          let left = legal;
          for (const { rows, text, known } of steps) {
            const byItsRows = left.filter((code) =>
              rows.every((row) => fits(code, guesses[row - 1])),
            );
            expect([text, byItsRows.filter((code) => !agrees(code, known))]).toEqual([text, []]);
            expect(text).not.toMatch(/[{}]|undefined|NaN/);
            expect(text.match(/\.( |$)/g).length).toBeLessThanOrEqual(2);
            expect(text).toContain(String(rows[0]));
            left = left.filter((code) => agrees(code, known));
          }
          const possible = legal.filter((code) => guesses.every((guess) => fits(code, guess)));
          const byPlace = (some) =>
            secret.map((_, place) => new Set(some.map((code) => code[place])));
          expect(byPlace(left)).toEqual(byPlace(possible));
        },
      ),
      { numRuns: IS_LONG ? 300 : 40 },
    ),
);

const ROWS = 'RRGG=2,0 BBYY=0,1 OOPP=0,1 RYBO=2,1';

test('solve --explain starts with the easiest step, and --json gives what is known after each', async () => {
  expect((await command(`solve --explain ${ROWS}`)).stdout).toMatch(
    /^1\. Row 2 has no Black marks, so Blue is not in place 1 or 2/,
  );
  const { steps } = await commandJson(`solve --explain ${ROWS}`);
  expect(steps[0]).toMatchObject({ rows: [2], known: { counts: { R: [0, 4], B: [0, 2] } } });
  expect(steps.at(-1).known.places).toEqual([['R'], ['Y'], ['O'], ['G']]);
  expect(await commandJson(`solve ${ROWS}`)).not.toHaveProperty('steps');
});

test('past its size it says so', async () => {
  expect((await command('solve --explain --pegs 6 --colours 8 RRGGBB=0,0')).stderr).toContain(
    'too large for explaining',
  );
});

test('a clue points at a row, then gives the step and notes it, and skips what is noted', async () => {
  const table = await mastermindWith('RYOG');
  const clue = async () => (await table.act('clue')).value;
  expect(await clue()).toContain('time to guess');
  await table.guess('BBPP');
  expect(await clue()).toMatch(/^Look at row 1\./);
  expect(await clue()).toBe('Row 1 has no marks, so Blue and Purple are not in the secret.');
  expect(table.view).toMatchObject({ assisted: true, notes: { crossed: [2, 5] } });
  await table.guess('GGGR');
  for (const [place, input] of [
    [1, 'G'],
    [2, 'G'],
    [3, 'G'],
    [4, 'R'],
  ])
    await table.game.act({ type: 'not', place, input });
  await clue();
  expect(await clue()).not.toContain('not in place');
});

test('a clue points out a note that the rows disprove, but not one that only the secret does', async () => {
  const table = await mastermindWith('RYOG');
  await table.guess('BBPP', 'RRRR');
  await table.act('cross', 'RY');
  expect((await table.act('clue')).value).toBe(
    'Your note that Red is not in the secret is wrong, as row 2 shows. It is taken off.',
  );
  expect((await table.act('clue')).value).toMatch(/^Look at/);
  expect(table.view.notes.crossed).toEqual([3]);
});

test('notes by place are saved with the round, and clues are off with hints', async () => {
  const player = await playerAt(tempFolder(), { overrides: { hints: false } });
  await player.act('guess', 'RRGG');
  await player.app.act({ type: 'not', place: 2, input: 'BY' });
  await player.restart();
  await player.resume();
  expect(player.view.notes.notAt).toEqual([[], [2, 3], [], []]);
  expect((await player.act('clue')).error).toContain('turned off');
});

test.each(['easy', 'normal', 'hard'])(
  'clues solve a %s puzzle, and its review is the worked solution',
  async (puzzle) => {
    const player = await playerAt(tempFolder(), { choice: { puzzle } });
    while (!(await player.act('clue')).value.includes('time to guess'));
    const { notAt, crossed } = player.view.notes;
    const answer = notAt.flatMap((barred) =>
      [0, 1, 2, 3, 4, 5].filter((colour) => !barred.includes(colour) && !crossed.includes(colour)),
    );
    await player.act('guess', answer);
    expect(player.view.ending.won).toBe(true);
    await player.act('review');
    expect(player.view.solution.at(-1).notes.notAt.map(({ length }) => length)).toEqual([
      5, 5, 5, 5,
    ]);
  },
);

test('the review of a round from elsewhere names the row that ruled a guess out, and is not counted', async () => {
  const home = tempFolder();
  const { stdout } = await command('review --secret BBRG RRGG RBYY RGBO GRYO BBRG', { home });
  expect(stdout).toMatch(
    /Row 3, RGBO[^]*The reply proved that[^]*GRYO could not be the secret: row \d would then have scored/,
  );
  expect(await commandJson('history', { home })).toEqual([]);
});

test.each([
  ['--preset words --secret zzyzx crane qqqqq zzyzx', 0, /Row 2, QQQQQ[^]*Skill in this round/],
  ['--secret RGBY RRGG RGB', 2, /row 2\. A row needs/],
  ['--secret RGBY RGBY RRRR', 2, /row 2\. The round was over/],
  ['--secret RGX RGBY', 2, /The secret: /],
])('review %s', async (args, code, text) => {
  const { status, stdout, stderr } = await command(`review ${args}`);
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(text)]);
});
