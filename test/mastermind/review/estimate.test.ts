import { expect, test } from '@jest/globals';
import { range, sum } from '../../../src/core/lists.js';
import { run } from '../../../src/core/task.js';
import { verdictOn } from '../../../src/mastermind/review/reviewer.js';
import { BestPlay } from '../../../src/mastermind/solver/best-play.js';
import { Estimator } from '../../../src/mastermind/solver/estimator.js';
import { Searches } from '../../../src/mastermind/solver/searches.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { Feedback } from '../../../src/parts/feedback/feedback.js';
import { amateurRound } from '../../support/amateur.js';
import { containerFor } from '../../support/game.js';
import { IS_LONG } from '../../support/long-run.js';
import { allCodes } from '../../support/naive.js';
import { withoutTimeLimits } from '../../support/time.js';

withoutTimeLimits();

// docs/performance.md gives the figures of the long run.
test("on the classic board, the narrow search's verdicts agree with the proof's", async () => {
  const container = await containerFor();
  const { finder, bestPlay, parts } = container.get(SolverKit);
  const estimator = new Estimator(finder, parts.feedback);
  const searches = Object.assign(new Searches(estimator), { *proof() {} });
  const withoutProofs = new BestPlay(searches, estimator, parts.feedback);
  const errors = [];
  let [sameVerdict, sameBlame] = [0, 0];
  const isBlamed = ({ lost }) => ['weak', 'wasted'].includes(verdictOn(lost));
  for (const seed of range(IS_LONG ? 200 : 20)) {
    const { rows } = amateurRound(seed, allCodes(4, 6), container.get(Feedback));
    for (const [index, { guess }] of rows.entries()) {
      const situation = await run(finder.locate(rows.slice(0, index)));
      const proof = await run(bestPlay.measure(situation, guess, Infinity));
      const estimate = await run(withoutProofs.measure(situation, guess, Infinity));
      expect(proof.isProved).toBe(true);
      errors.push(Math.abs(proof.lost - estimate.lost));
      if (verdictOn(proof.lost) === verdictOn(estimate.lost)) sameVerdict++;
      if (isBlamed(proof) === isBlamed(estimate)) sameBlame++;
    }
  }
  const percent = (count) => Math.round((100 * count) / errors.length);
  expect([errors.length, percent(sameVerdict), percent(sameBlame)]).toEqual(
    IS_LONG ? [1113, 98, 100] : [113, 97, 100],
  );
  expect(sum(errors) / errors.length).toBeLessThan(0.025);
});
