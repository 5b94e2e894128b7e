import { expect, test } from '@jest/globals';
import {
  RandomGenerator,
  SecureGenerator,
  SeededGenerator,
  createContainer,
  loadConfig,
} from '../../src/index.js';
import { isFairGenerator } from '../../src/parts/identity.js';

const take = (generator) => Array.from({ length: 4 }, () => generator.nextInt(1000));
const generatorFor = async (randomGenerator) =>
  (await createContainer(loadConfig({ overrides: { implementations: { randomGenerator } } }))).get(
    RandomGenerator,
  );

test.each([
  [7, '7'],
  [true, 'true'],
  ['e\u0301', '\u00e9'],
])('the seed %j is the text %j', async (seed, text) => {
  expect(take(await generatorFor({ use: 'seeded', seed }))).toEqual(
    take(new SeededGenerator(text)),
  );
});

test.each([
  [' 3, 14 1 ', [3, 14, 1, 3]],
  [5, [5, 5, 5, 5]],
])('the sequence %j gives %j', async (sequence, numbers) => {
  expect(take(await generatorFor({ use: 'not-so-random', sequence }))).toEqual(numbers);
});

test('a subclass of the secure generator is fair until it has numbers of its own', () => {
  class Renamed extends SecureGenerator {}
  class Loaded extends SecureGenerator {
    nextInt() {
      return 0;
    }
  }
  expect([new Renamed(), new Loaded()].map(isFairGenerator)).toEqual([true, false]);
});
