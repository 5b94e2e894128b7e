// A failure is injected at each change to the data folder in turn.
import { expect, test } from '@jest/globals';
import { packageFile } from '../../src/core/package-file.js';
import { Records } from '../../src/session/records/records.js';
import { mastermind } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';
import { inLongRun } from '../support/long-run.js';
import { playerAt } from '../support/player.js';
import { roundsIn } from '../support/records.js';

const CONFIG = configFile(`
pegs: 2
players: { alternate: true }
implementations: { randomGenerator: { use: not-so-random, secrets: [RG] } }
`);
// You win. The computer then opens with RG, which you score as a win, take back and score again.
const LINES = ['BB', 'RG', 'y', '', '2,0', '/undo', '2,0', 'y', 'RG', '/quit'];

function playUntil(step, how) {
  const home = tempFolder();
  const run = mastermind(`--config ${CONFIG}`, {
    home,
    input: LINES,
    nodeFlags: ['--require', packageFile('test/support/failing-store.cjs')],
    env: { FAIL_AT: String(step), FAIL_BY: how },
  });
  return { ...run, home, hasFailed: run.stderr.includes('failed at') };
}

test.each(['torn', 'EIO', ...inLongRun('kill')])(
  '%s at any step loses no finished round and no match',
  async (how) => {
    let step = 0;
    for (let run = playUntil(++step, how); run.hasFailed; run = playUntil(++step, how)) {
      const { home, stdout } = run;
      const isKilled = how !== 'EIO';
      const wins = stdout.split('You win').length - 1;
      const player = await playerAt(home, { file: CONFIG });
      const { won } = player.container.get(Records).statistics().mastermind;
      const waiting = player.launcher.waiting('mastermind');
      if (isKilled) {
        expect([step, won === wins || won === wins + 1]).toEqual([step, true]);
        expect([step, waiting.length]).toEqual([
          step,
          Number(stdout.includes('Guess 2') || waiting.length > 0),
        ]);
      } else {
        expect([step, run.status, stdout]).toEqual([
          step,
          0,
          expect.stringContaining('Computer: 3, You: 1'),
        ]);
        // A result that could not be logged is reported, and its round may wait to be finished again.
        expect([step, won === wins || run.stderr.includes('Cannot save')]).toEqual([step, true]);
      }
      if (waiting.length === 0) continue;
      await player.resume();
      const shown = [...stdout.matchAll(/Computer: (\d), You/g)].at(-1)?.[1] ?? 0;
      // Where a write fails and the game goes on, the score from before that write is kept.
      expect([step, player.view.score.points[0] >= (isKilled ? Number(shown) : 2)]).toEqual([
        step,
        true,
      ]);
    }
    expect(step).toBeGreaterThan(20);
  },
  180_000,
);

test('a rename that another program holds up is tried again', () => {
  const { stderr, home } = playUntil(1, 'EPERM');
  expect(stderr).toBe('failed at renameSync\n');
  expect(roundsIn(home)).toHaveLength(2);
});
