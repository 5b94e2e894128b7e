import { expect, test } from '@jest/globals';
import { range } from '../../src/core/lists.js';
import {
  NotSoRandomGenerator,
  SecureGenerator,
  SeededGenerator,
} from '../../src/parts/random-generator/built-ins.js';
import { drawCode } from '../../src/parts/code.js';

const take = (generator, count, bound) => range(count).map(() => generator.nextInt(bound));

test('NotSoRandomGenerator cycles through its sequence, modulo the bound', () => {
  expect(take(new NotSoRandomGenerator([1, 7, 3]), 5, 6)).toEqual([1, 1, 3, 1, 1]);
});

test('NotSoRandomGenerator counts up without a sequence', () => {
  expect(take(new NotSoRandomGenerator(), 5, 3)).toEqual([0, 1, 2, 0, 1]);
});

test.each([[[]], [[-1]], [[1.5]]])('NotSoRandomGenerator refuses %j', (sequence) => {
  expect(() => new NotSoRandomGenerator(sequence)).toThrow('whole numbers');
});

test('a seed gives the numbers that it has always given', () => {
  expect(take(new SeededGenerator('abc'), 8, 6)).toEqual([4, 5, 0, 4, 5, 5, 4, 3]);
});

test('neighbouring seeds give unrelated secrets', () => {
  const codes = range(1000).map((seed) => drawCode(new SeededGenerator(`${seed}`), 4, 6, false));
  // 1,000 fair draws from 1,296 codes give 697 different ones on average.
  expect(new Set(codes.map(String)).size).toBeGreaterThan(660);
});

test.each([
  ['secure', new SecureGenerator(), false],
  ['secure, without repeats', new SecureGenerator(), true],
  ['seeded', new SeededGenerator('fair'), false],
])('every colour is equally likely in every place: %s', (_, generator, distinct) => {
  const codes = range(12_000).map(() => drawCode(generator, 4, 6, distinct));
  const counts = range(24).map(
    (cell) => codes.filter((code) => code[cell % 4] === cell >> 2).length,
  );
  // Seven standard deviations either side of 2,000.
  expect(Math.min(...counts)).toBeGreaterThan(1714);
  expect(Math.max(...counts)).toBeLessThan(2286);
});
