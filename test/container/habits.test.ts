// What someone who knows inversify and jest does without reading the manual.
import { expect, jest, test } from '@jest/globals';
import {
  Container,
  ErrorChecker,
  Feedback,
  Game,
  Line,
  NotSoRandomGenerator,
  Peg,
  PositionalFeedback,
  RandomGenerator,
  createContainer,
  loadConfig,
  playDialogue,
  wrapPart,
} from '../../src/index.js';
import { ACTIONS } from '../../src/session/actions.js';
import { tempFolder } from '../support/files.js';
import { roundsIn } from '../support/records.js';

const scripted = (options = {}) => createContainer(loadConfig(), { secrets: ['RGBY'], ...options });

test('a one-shot mock is used by the guess', async () => {
  const container = await scripted();
  jest.spyOn(container.get(ErrorChecker), 'checkGuess').mockReturnValueOnce('No');
  expect(await playDialogue(container, ['RRGG', 'RGBY'])).toMatch(/^No\b[^]*Guess 1 broke/m);
});

test('one guess is parsed, checked and scored once', async () => {
  const container = await scripted();
  const spies = [
    jest.spyOn(container.get(Line), 'parse'),
    jest.spyOn(container.get(ErrorChecker), 'checkGuess'),
    jest.spyOn(container.get(Feedback), 'score'),
  ];
  await playDialogue(container, ['RRGG']);
  // The secret was written as text, so it is parsed too.
  expect(spies.map((spy) => spy.mock.calls.map(([first]) => String(first)))).toEqual([
    ['RGBY', 'RRGG'],
    ['0,0,1,1'],
    ['0,1,2,3'],
  ]);
});

test('each child container has its own secret and checker, and leaves its parent alone', async () => {
  const parent = await scripted();
  for (const secret of ['OOPP', 'BBYY']) {
    const child = new Container({ parent });
    child.bind(RandomGenerator).toConstantValue(new NotSoRandomGenerator({ secrets: [secret] }));
    child.bind(ErrorChecker).toConstantValue({
      checkSecret: () => undefined,
      checkGuess: (code) => (code[0] === 0 ? `Not for ${secret}` : undefined),
    });
    expect(await playDialogue(child, ['RGBY', secret])).toMatch(
      new RegExp(`Not for ${secret}[^]*You win`),
    );
  }
  expect(await playDialogue(parent, ['RGBY'])).toContain('You win');
});

test('after a late rebind, the hint follows the new Feedback', async () => {
  const container = await scripted();
  await playDialogue(container, ['RRGG', '/hint']);
  container.rebind(Feedback).to(PositionalFeedback);
  expect(await playDialogue(container, ['RRGG', '/hint'])).toMatch(/Try \w{4}\. 16 secrets remain/);
});

test('a Peg that comes after the Line was made fails at once, with the remedy', async () => {
  const container = await scripted();
  container.get(Line);
  const faces = [...'ABCDEF'].map((key) => ({ name: key, key }));
  container.rebind(Peg).toConstantValue({ noun: 'letter', faces });
  await expect(playDialogue(container, [])).rejects.toThrow(/Peg.*modules/);
});

test('a round with a wrapped nextInt is assisted', async () => {
  const dataFolder = tempFolder();
  const modules = [wrapPart(RandomGenerator, (base) => ({ ...base, nextInt: () => 0 }))];
  await playDialogue(await createContainer(loadConfig(), { modules, dataFolder }), ['RRRR']);
  expect(roundsIn(dataFolder)).toMatchObject([{ won: true, assisted: true }]);
});

test.each([
  [() => loadConfig({ pegs: 5 }), 'overrides'],
  [() => loadConfig('x.yaml'), 'file'],
  [() => createContainer(loadConfig(), { secret: 'RGBY' }), "secrets: ['RGBY']"],
  [() => createContainer({ pegs: 5 }), 'createContainer(loadConfig('],
  [() => playDialogue(createContainer(loadConfig()), []), 'await createContainer'],
])('a wrong call is given the right one (%#)', async (call, remedy) => {
  await expect((async () => call())()).rejects.toThrow(remedy);
});

test.each([
  [
    ErrorChecker,
    { checkGuess: async () => undefined },
    /ErrorChecker is broken: checkGuess .* async/,
  ],
  [ErrorChecker, { checkGuess: () => true }, /ErrorChecker is broken: checkGuess .* true/],
  [Line, { parse: () => [0, 1, 2, 3] }, /Line is broken: parse must return/],
  [Feedback, { explain: undefined }, /Feedback is broken: it has no method explain/],
])('a rebound part with a wrong result is named (%#)', async (token, members, message) => {
  const container = await scripted();
  const base = container.get(token);
  container.rebind(token).toConstantValue({ ...base, ...members });
  await expect(playDialogue(container, ['RRGG'])).rejects.toThrow(message);
});

test('the view lists only what a player can do', async () => {
  const game = (await scripted()).get(Game);
  await game.act({ type: 'new' });
  const { actions } = game.view();
  expect(actions).toEqual(expect.arrayContaining(['guess', 'hint', 'giveup', 'quit']));
  expect(actions).toEqual(actions.filter((type) => type in ACTIONS));
  expect(actions).not.toContain('score');
});
