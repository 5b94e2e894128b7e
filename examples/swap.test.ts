import { expect, test } from '@jest/globals';
import {
  Game,
  NotSoRandomGenerator,
  RandomGenerator,
  createContainer,
  loadConfig,
} from 'mastermind';

test('a scripted generator makes a known secret', async () => {
  const container = await createContainer(loadConfig({ preset: 'classic' }));
  container.rebind(RandomGenerator).toConstantValue(new NotSoRandomGenerator([0, 1, 0, 1]));
  const game = container.get(Game);

  await game.act({ type: 'new' });
  await game.act({ type: 'guess', input: 'RRGG' });
  expect(game.view().rows[0]?.reply).toBe('Black Black White White');

  await game.act({ type: 'guess', input: 'RGRG' });
  expect(game.view().ending?.won).toBe(true);
});
