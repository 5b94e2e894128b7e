import { expect, test } from '@jest/globals';
import { loadConfig } from '../../src/config/load.js';
import { createContainer } from '../../src/container/create-container.js';
import { Game } from '../../src/mastermind/game/view.js';
import { SolverKit } from '../../src/mastermind/solver/kit.js';
import { Solver } from '../../src/mastermind/solver/solver.js';
import { ErrorChecker } from '../../src/parts/error-checker/error-checker.js';
import { MarksFeedback } from '../../src/parts/feedback/counting-feedback.js';
import { Feedback } from '../../src/parts/feedback/feedback.js';
import { configFile } from '../support/files.js';
import { containerFor, startGame } from '../support/game.js';

const HARD = { feedback: 'positional', errorChecker: 'hard' };

test.each([
  ['PLANT', 'crane', 'crank', undefined],
  ['PLANT', 'crane', 'crane', undefined],
  ['PLANT', 'crane', 'cramp', 'N must stay in place 4.'],
  ['PLANT', 'table', 'slate', undefined],
  ['PLANT', 'table', 'scale', 'The guess must use T.'],
  ['SHEEP', 'elder', 'sweet', undefined],
  ['SHEEP', 'elder', 'towel', 'The guess must use E 2 times.'],
])('against %s, after %s, %s gets %s', async (secret, first, second, refusal) => {
  const config = loadConfig({ preset: 'words', overrides: { implementations: HARD } });
  const table = await startGame(await createContainer(config, { secrets: [secret] }));
  expect((await table.guess(first, second)).error).toBe(refusal);
});

test('it is an error with a feedback that has no positions', async () => {
  expect(() =>
    loadConfig({ file: configFile('pegs: 4\nimplementations:\n  errorChecker: hard') }),
  ).toThrow(/:3.*feedback: positional/s);
  const container = await containerFor({ implementations: HARD });
  container.rebind(Feedback).to(MarksFeedback);
  expect(() => container.get(Game)).toThrow('a mark for each peg');
});

test.each(['entropy', 'optimal'])(
  "%s gives the same tree by the solver's shortcut as by asking the checker",
  async (strategy) => {
    const analyse = async (wrap) => {
      const container = await containerFor({ pegs: 3, colours: 4, implementations: HARD });
      const checker = container.get(ErrorChecker);
      container.rebind(ErrorChecker).toConstantValue(wrap(checker));
      return [
        container.get(SolverKit).finder.board.guessing,
        (await container.get(Solver).analyse({ strategy, threads: 1 })).value,
      ];
    };
    const [path, analysis] = await analyse((checker) => checker);
    const asked = await analyse((checker) => ({
      ...checker,
      checkGuess: (...given) => checker.checkGuess(...given),
    }));
    expect([path, asked[0]]).toEqual(['hard', 'custom']);
    expect(JSON.stringify(analysis)).toBe(JSON.stringify(asked[1]));
  },
);

test('the computer obeys it', async () => {
  const overrides = { implementations: HARD, players: { breaker: 'computer' } };
  const table = await startGame(
    await createContainer(loadConfig({ preset: 'words', overrides }), { secrets: ['WATCH'] }),
  );
  await table.watch();
  expect(table.view.rows.length).toBeGreaterThan(2);
});
