// A failure is injected at each change to the data folder in turn.
import { expect, test } from '@jest/globals';
import { packageFile } from '../../src/core/package-file.js';
import { mastermind } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';
import { playerAt } from '../support/player.js';
import { roundsIn } from '../support/records.js';

const CONFIG = configFile(`
pegs: 2
players: { alternate: true }
implementations: { randomGenerator: { use: not-so-random, secrets: [RG] } }
`);
// You win. The computer then opens with RG, which you score as a win, take back and score again.
const LINES = ['BB', 'RG', 'y', '', '2,0', '/undo', '2,0', 'y', 'RG', '/quit'];

function playWith(env) {
  const home = tempFolder();
  const nodeFlags = ['--require', packageFile('test/support/failing-store.cjs')];
  const run = mastermind(`--config ${CONFIG}`, { home, input: LINES, nodeFlags, env });
  return { ...run, home, hasFailed: run.stderr.includes('failed at') };
}

const playUntil = (step, code) => playWith({ FAIL_AT: String(step), FAIL_BY: code });

test('a kill at any step leaves the match and the statistics in agreement', async () => {
  const copies = tempFolder();
  const printed = playWith({ COPY_TO: copies }).stdout.split('<copied>');
  expect(printed.length).toBeGreaterThan(30);
  for (let step = 1; step < printed.length; step++) {
    const stdout = printed.slice(0, step).join('');
    const player = await playerAt(`${copies}/${step}`, { file: CONFIG });
    const { won } = player.app.records.statistics().mastermind;
    const wins = stdout.split('The code was broken').length - 1;
    expect([step, won === wins || won === wins + 1]).toEqual([step, true]);
    const waiting = player.waiting().length;
    expect([step, waiting]).toEqual([step, Number(stdout.includes('Guess 2') || waiting > 0)]);
    if (waiting === 0) continue;
    await player.resume();
    // The person breaks in every other round, and the computer scores 2 and then 1 for those.
    const { turn, points } = player.view.score;
    expect([step, Math.ceil(turn / 2), points[0]]).toEqual([step, won, [0, 2, 3][won]]);
  }
});

test('a failed write at any step loses no finished round and no match', async () => {
  let step = 0;
  for (let run = playUntil(++step, 'EIO'); run.hasFailed; run = playUntil(++step, 'EIO')) {
    const { home, stdout, stderr, status } = run;
    expect([step, status, stdout]).toEqual([
      step,
      0,
      expect.stringContaining('Computer: 3, You: 1'),
    ]);
    const player = await playerAt(home, { file: CONFIG });
    const { won } = player.app.records.statistics().mastermind;
    // A result that could not be logged is reported, and its round may wait to be finished again.
    expect([step, won === 2 || stderr.includes('Cannot save')]).toEqual([step, true]);
    if (player.waiting().length === 0) continue;
    await player.resume();
    // The score from before that write is kept.
    expect([step, player.view.score.points[0] >= 2]).toEqual([step, true]);
  }
  expect(step).toBeGreaterThan(15);
});

test('a rename that another program holds up is tried again', () => {
  const { stderr, home } = playUntil(1, 'EPERM');
  expect(stderr).toBe('failed at renameSync\n');
  expect(roundsIn(home)).toHaveLength(2);
});
