import { expect, test } from '@jest/globals';
import { range } from '../../../src/core/lists.js';
import { Memo } from '../../../src/mastermind/solver/optimal/memo.js';

const sets = range(50_000).map((first) => [first, first + 1, first + 7]);

function costsIn(memo) {
  sets.forEach((set, cost) => memo.set(set, 3, { cost, exact: true }));
  return sets.map((set) => memo.get(set, 3)?.cost);
}

test('the memo keeps every entry as it grows', () => {
  const memo = new Memo();
  expect(costsIn(memo).filter((found, cost) => found !== cost)).toEqual([]);
  expect(memo.get(sets[0], 4)).toBeUndefined();
});

test('a full memo forgets, and never gives a wrong cost', () => {
  const costs = costsIn(new Memo(2 ** 13));
  expect([costs[0], costs.at(-1)]).toEqual([undefined, sets.length - 1]);
  expect(costs.filter((found, cost) => found !== undefined && found !== cost)).toEqual([]);
});
