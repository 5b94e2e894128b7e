import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { SCORERS, codesOf, replay, replayTree } from '../../../bench/replay.js';
import { run } from '../../../src/core/task.js';
import { Feedback, Line, createContainer, loadConfig, wrapPart } from '../../../src/index.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { command, commandJson } from '../../support/cli.js';
import { configFile, packageFile, tempFolder } from '../../support/files.js';
import { containerFor, startGame } from '../../support/game.js';
import { IS_LONG } from '../../support/long-run.js';

const CLASSIC = codesOf(4, 'RGBYOP');
const LOOKAHEAD = 'analyse --strategy lookahead';

test('its tree is the same on any number of threads, and totals what it says', async () => {
  const files = [1, 3].map((threads) => join(tempFolder(), `${threads}.json`));
  const { total } = await commandJson(`${LOOKAHEAD} --colours 7 --threads 1 --tree ${files[0]}`);
  await command(`${LOOKAHEAD} --colours 7 --threads 3 --tree ${files[1]}`);
  expect(readFileSync(files[1], 'utf8')).toBe(readFileSync(files[0], 'utf8'));
  expect(await replayTree(files[0], codesOf(4, 'RGBYOPC'), SCORERS.counts)).toEqual({
    total,
    lost: 0,
  });
  expect(total / 11228).toBeLessThan(1.003);
});

test('a wider search does better, and it honours --max-depth', async () => {
  const [narrow, wide, within] = await Promise.all(
    ['--width 1', '--width 8', '--max-depth 5'].map((flags) =>
      commandJson(`${LOOKAHEAD} ${flags}`),
    ),
  );
  expect(narrow.total).toBeGreaterThan(wide.total);
  expect(wide.total).toBeGreaterThanOrEqual(5625);
  expect(within.worst).toBe(5);
  expect((await command(`${LOOKAHEAD} --max-depth 4`)).status).toBe(1);
});

test.each([
  [`${LOOKAHEAD} --pegs 6 --colours 8`, 'too large for the lookahead search'],
  ['analyse --width 3', '--strategy lookahead'],
])('%s is refused at once', async (args, reason) => {
  expect((await command(args)).stderr).toContain(reason);
});

test('the computer and solve can play it', async () => {
  expect((await command('--breaker computer --strategy lookahead')).stdout).toContain(
    'broke the code',
  );
  expect((await command('solve --strategy lookahead RRGG=1,0')).stdout).toContain('Try ');
});

async function followHints(overrides, secrets, score = SCORERS.counts, preset = undefined) {
  const container = await containerFor(overrides, preset);
  const [{ coach, parts }, line, feedback] = [SolverKit, Line, Feedback].map((token) =>
    container.get(token),
  );
  const { guesses } = parts.config;
  const read = ({ guess, reply }) => ({
    guess: line.parse(guess).value,
    reply: feedback.read(reply).value,
    won: false,
  });
  const hint = async (rows) =>
    line.format(
      (await coach.advise(rows.map(read), { guessesLeft: guesses - rows.length })).value.guess,
    );
  return (await replay(secrets, score, hint, guesses)).lost;
}

test.each(IS_LONG ? ['RRRR', 'RRGB', 'POYB'] : ['RRRR'])(
  'hints win classic in five without %s',
  async (code) => {
    expect(
      await followHints(
        { guesses: 5, exclude: [code] },
        CLASSIC.filter((other) => other !== code),
      ),
    ).toBe(0);
  },
);

test('in four guesses, hints win more than the 747 of most-parts', async () => {
  expect(1296 - (await followHints({ guesses: 4 }, CLASSIC))).toBeGreaterThan(747);
});

(IS_LONG ? test : test.skip)('hints lose no word in hard mode', async () => {
  const words = readFileSync(packageFile('config/words/five-letter-secrets.txt'), 'utf8')
    .trim()
    .toUpperCase()
    .split('\n');
  expect(
    await followHints(
      { implementations: { errorChecker: 'hard' } },
      words,
      SCORERS.positions,
      'words',
    ),
  ).toBe(0);
});

test('a hint is the same whatever was asked before', async () => {
  const hintAfter = async (...histories) => {
    const { finder, bestPlay } = (await containerFor({ colours: 7 })).get(SolverKit);
    let move;
    for (const guess of histories)
      move = await run(
        bestPlay.choose(await run(finder.locate([{ guess, reply: 2, won: false }])), 9),
      );
    return [move.guess, move.found.cost];
  };
  expect(await hintAfter([0, 1, 2, 3], [1, 1, 2, 0], [0, 0, 1, 2])).toEqual(
    await hintAfter([0, 0, 1, 2]),
  );
});

test('giving up a chance never makes a row rate higher', async () => {
  const table = await startGame(
    await createContainer(loadConfig({ overrides: { guesses: 7 } }), { secrets: ['ORPO'] }),
  );
  await table.guess('RRGB', 'RGBY', 'RRRR', 'BBBB', 'GGGG');
  await table.act('giveup');
  await table.act('review');
  expect(table.view.review.slice(3).map(({ verdict, skill }) => [verdict, skill])).toEqual([
    ['wasted', 0],
    ['wasted', 0],
  ]);
});

test('a review says when its best move is an estimate, and shows the figure that decides', async () => {
  const file = configFile(
    'extends: bulls-and-cows\nimplementations: { randomGenerator: { use: not-so-random, secrets: ["9876"] } }',
  );
  const { stdout } = await command(['--config', file], { input: ['0123', '9876', '/review'] });
  expect(stdout).toMatch(
    /Row 1 was the best move, by an estimate[^]*about 5\.2\d guesses on average[^]*The reply proved that digit 0, digit 1/,
  );
});

test('a review of replies that no secret fits says so', async () => {
  let calls = 0;
  const liar = wrapPart(Feedback, (base) => ({
    ...base,
    score: (secret, guess) => (calls++ === 0 ? 0 : base.score(secret, guess)),
  }));
  const table = await startGame(
    await createContainer(loadConfig({ overrides: { pegs: 2 } }), {
      secrets: ['RG'],
      modules: [liar],
    }),
  );
  await table.guess('RR', 'RG');
  expect((await table.act('review')).error).toContain('No secret fits');
});
