import { expect, test } from '@jest/globals';
import { run } from '../../../src/core/task.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { estimate, glance } from '../../../src/mastermind/solver/optimal/estimate.js';
import { OptimalSearch } from '../../../src/mastermind/solver/optimal/search.js';
import { containerFor } from '../../support/game.js';
import { allCodes, naiveCounts, naiveOptimum } from '../../support/naive.js';
import { fc } from '../../support/properties.js';
import { withoutTimeLimits } from '../../support/time.js';

withoutTimeLimits();

async function boardOf(pegs, colours) {
  const { finder } = (await containerFor({ pegs, colours })).get(SolverKit);
  const { space, position } = await run(finder.locate([]));
  const codes = allCodes(pegs, colours);
  const naive = (secrets) =>
    naiveOptimum(
      { score: naiveCounts, guesses: () => codes },
      secrets.map((at) => codes[at]),
    );
  return { space, position, naive };
}

test('no bound exceeds the naive cost, and one that is called exact equals it', async () => {
  const { space, naive } = await boardOf(3, 3);
  fc.assert(
    fc.property(fc.subarray([...space.all], { minLength: 3, maxLength: 7 }), (secrets) => {
      const cost = naive(secrets);
      for (const bound of [glance, estimate].map((find) => find(space, secrets, Infinity))) {
        expect(bound.cost).toBeLessThanOrEqual(cost);
        if (bound.exact) expect(bound.cost).toBe(cost);
      }
    }),
    { numRuns: 60 },
  );
});

test('under any limit, probing the parts gives the cost or a bound that reaches the limit', async () => {
  const { space, position } = await boardOf(4, 4);
  // The published total, which the naive search is too slow for.
  const cost = 905;
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: cost - 30, max: cost + 30 }), async (limit) => {
      const found = await run(new OptimalSearch(space).cost(position, Infinity, limit));
      expect(found).toBeLessThanOrEqual(cost);
      expect(found).toBeGreaterThanOrEqual(Math.min(cost, limit));
    }),
    { numRuns: 12 },
  );
});
