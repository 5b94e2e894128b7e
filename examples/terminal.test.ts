import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import {
  Clock,
  Feedback,
  NotSoRandomGenerator,
  RandomGenerator,
  Solver,
  Streams,
  Terminal,
  createContainer,
  loadConfig,
} from 'mastermind';

test('the whole dialogue runs on fake streams, with a fake clock and a wrapped part', async () => {
  const container = await createContainer(loadConfig());
  const [input, output, errors] = [
    Readable.from(['RRGG\n', 'RGBY\n', 'n\n']),
    new PassThrough(),
    new PassThrough(),
  ];
  container.rebind(Streams).toConstantValue({ input, output, errors });
  container.rebind(Clock).toConstantValue(() => Date.UTC(2030, 5, 1));
  container.rebind(RandomGenerator).to(NotSoRandomGenerator);
  const feedback = container.get(Feedback);
  container
    .rebind(Feedback)
    .toConstantValue({ ...feedback, describe: (reply) => `[${feedback.write(reply)}]` });

  await container.get(Terminal).play();
  expect(await text(output.end())).toMatch(/\[1,1\][^]*You win! Guess 2/);
});

test('the solver answers by the rules in force', async () => {
  const solver = (await createContainer(loadConfig())).get(Solver);
  expect(await solver.solve(['RRGG=1,0'])).toMatchObject({
    value: { remaining: 256, guess: 'RBYY' },
  });
  expect(await solver.analyse({ strategy: 'knuth' })).toMatchObject({ value: { total: 5801 } });
});
