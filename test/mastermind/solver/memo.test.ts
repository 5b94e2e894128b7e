import { expect, test } from '@jest/globals';
import { range } from '../../../src/core/lists.js';
import { Memo } from '../../../src/mastermind/solver/optimal/memo.js';

test('the memo keeps every entry as it grows', () => {
  const memo = new Memo();
  const sets = range(50_000).map((first) => [first, first + 1, first + 7]);
  sets.forEach((set, cost) => memo.set(set, 3, { cost, exact: true }));
  expect(sets.filter((set, cost) => memo.get(set, 3)?.cost !== cost)).toEqual([]);
  expect(memo.get(sets[0], 4)).toBeUndefined();
});
