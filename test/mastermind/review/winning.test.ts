// The best move has the best chance of winning in the guesses left.
import { expect, test } from '@jest/globals';
import { run } from '../../../src/core/task.js';
import { createContainer, loadConfig } from '../../../src/index.js';
import { verdictOn } from '../../../src/mastermind/review/reviewer.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { scoreRow } from '../../../src/parts/feedback/feedback.js';
import { commandJson } from '../../support/cli.js';
import { tempFolder } from '../../support/files.js';
import { containerFor, mastermindWith, startGame } from '../../support/game.js';
import { allCodes, naiveCounts } from '../../support/naive.js';
import { playerAt } from '../../support/player.js';
import { fc } from '../../support/properties.js';
import { withoutTimeLimits } from '../../support/time.js';

withoutTimeLimits();

const open = async (secret, preset, overrides) =>
  startGame(await createContainer(loadConfig({ preset, overrides }), { secrets: [secret] }));

test('the best move finds as many secrets in time as an exhaustive search', async () => {
  const codes = allCodes(2, 5);
  const winsAfter = (guess, secrets, left) => {
    const parts = new Map();
    for (const secret of secrets.filter((code) => String(code) !== String(guess)))
      parts.set(naiveCounts(secret, guess), [
        ...(parts.get(naiveCounts(secret, guess)) ?? []),
        secret,
      ]);
    const later = [...parts.values()].reduce((total, part) => total + most(part, left - 1), 0);
    return Number(secrets.some((code) => String(code) === String(guess))) + later;
  };
  const most = (secrets, left) =>
    left < 2 ? left : Math.max(...codes.map((guess) => winsAfter(guess, secrets, left)));
  const { finder, bestPlay, parts } = (await containerFor({ pegs: 2, colours: 5 })).get(SolverKit);
  const code = fc.constantFrom(...codes);

  await fc.assert(
    fc.asyncProperty(
      code,
      fc.array(code, { maxLength: 1 }),
      code,
      fc.integer({ min: 1, max: 3 }),
      async (secret, earlier, guess, left) => {
        const rows = earlier
          .map((each) => scoreRow(parts.feedback, secret, each))
          .filter(({ won }) => !won);
        const situation = await run(finder.locate(rows));
        const secrets = situation.position.secrets.map((at) => situation.space.codes.at(at));
        const { best, risk, lost } = await run(bestPlay.measure(situation, guess, left));
        expect(winsAfter(best, secrets, left)).toBe(most(secrets, left));
        const givesUpChance = winsAfter(guess, secrets, left) < most(secrets, left);
        expect(risk !== undefined).toBe(givesUpChance);
        if (givesUpChance) expect(verdictOn(lost)).toMatch(/weak|wasted/);
      },
    ),
    { numRuns: 40 },
  );
});

test.each([undefined, 'knuth', 'entropy'])(
  'on the last guess, a hint by %s can win',
  async (strategy) => {
    const table = await open('score', 'words', { players: { strategy } });
    await table.guess('shore', 'abbey', 'adobe', 'album', 'alley');
    expect((await table.act('hint')).value).toMatch(/^Try S.ORE.*It could be the secret/);
  },
);

test.each([
  ['actin', 'wasted'],
  ['snore', 'best'],
])('a last guess of %s is %s', async (last, verdict) => {
  const table = await open('score', 'words');
  await table.guess('shore', 'abbey', 'adobe', 'album', 'alley', last);
  await table.act('review');
  expect(table.view.review.at(-1).verdict).toBe(verdict);
});

test("the computer's last guess fits the replies, and an analysis ignores the limit", async () => {
  const table = await mastermindWith('POYB', { guesses: 3, players: { breaker: 'computer' } });
  await table.watch();
  await table.act('review');
  expect(table.view.review[2].played.couldWin).toBe(true);
  expect((await commandJson('analyse --guesses 3')).total).toBe(5801);
});

test.each([
  ['classic', 'POYB'],
  ['mini', 'OOPG'],
  ['words', 'score'],
  ['bulls-and-cows', '9047'],
])('in %s, every hint that is followed is reviewed as best', async (preset, secret) => {
  const table = await open(secret, preset);
  while (!table.view.ending) {
    await table.act('hint');
    await table.guess(table.view.hint.code);
  }
  await table.act('review');
  expect(new Set(table.view.review.map(({ verdict }) => verdict))).toEqual(new Set(['best']));
});

test('the chart leaves out rounds that were given up', async () => {
  const player = await playerAt(tempFolder(), { overrides: { pegs: 2, guesses: 3 } });
  await player.act('guess', 'PP');
  await player.act('giveup');
  expect((await player.app.records.report()).skills).toEqual([]);
});

test('a hint names the animals', async () => {
  expect((await (await open('CDF', 'kids')).act('hint')).value).toMatch(
    /^Try \w{3} \(Cat, \w+, \w+\)\./,
  );
});
