import { expect, jest, test } from '@jest/globals';
import {
  ContainerModule,
  ErrorChecker,
  Feedback,
  Game,
  Line,
  createContainer,
  loadConfig,
  packCounts,
  playDialogue,
  unpackCounts,
  wrapPart,
} from 'mastermind';

test('fix the secret', async () => {
  const container = await createContainer(loadConfig(), { secrets: ['RGBY'] });
  const output = await playDialogue(container, ['RRGG', 'RGBY', 'n']);
  expect(output).toContain('You win! Guess 2');
});

test('fake a part', async () => {
  const fake = new ContainerModule(({ rebind }) => {
    rebind(ErrorChecker).toConstantValue({
      checkSecret: () => undefined,
      checkGuess: () => 'Not today.',
    });
  });
  const container = await createContainer(loadConfig(), { modules: [fake] });
  expect(await playDialogue(container, ['RGBY'])).toContain('Not today.');
});

test('spy on a part', async () => {
  const container = await createContainer(loadConfig(), { secrets: ['RGBY'] });
  const score = jest.spyOn(container.get(Feedback), 'score');
  await playDialogue(container, ['RRGG']);
  expect(score).toHaveBeenLastCalledWith([0, 1, 2, 3], [0, 0, 1, 1]);
});

test('wrap a part', async () => {
  const short = wrapPart(Feedback, (base) => ({
    ...base,
    describe: (reply) => `${unpackCounts(reply, 4).exact} in place`,
  }));
  const container = await createContainer(loadConfig(), { secrets: ['RGBY'], modules: [short] });
  expect(await playDialogue(container, ['RGOO'])).toContain('2 in place');
});

test('write your own', async () => {
  const firstPegOnly: Feedback = {
    score: (secret, guess) => packCounts({ exact: Number(secret[0] === guess[0]), partial: 0 }, 4),
    describe: (reply) => (reply > 0 ? 'Warm' : 'Cold'),
    write: String,
    read: (text) => ({ ok: true, value: Number(text) }),
    explain: () => 'Warm: the first peg is right.',
  };
  const own = new ContainerModule(({ rebind }) => {
    rebind(Feedback).toConstantValue(firstPegOnly);
  });
  const container = await createContainer(loadConfig(), { secrets: ['RGBY'], modules: [own] });
  const game = container.get(Game);
  await game.act({ type: 'new' });
  await game.act({ type: 'guess', input: 'RPPP' });
  expect(game.view().rows[0]?.reply).toBe('Warm');
});

test('word a refusal', async () => {
  const config = loadConfig({ overrides: { messages: { wrongLength: 'Too short!' } } });
  const blunt = wrapPart(Line, (base) => ({
    ...base,
    parse: (text) =>
      base.parse(text).ok ? base.parse(text) : { ok: false, error: 'No such colour!' },
  }));
  const container = await createContainer(config, { modules: [blunt] });
  expect(await playDialogue(container, ['RG', 'RGBX'])).toMatch(/Too short![^]*No such colour!/);
});
