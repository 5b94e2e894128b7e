// A failure is injected at each change to the data folder in turn.
import { cpSync, writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { command, startCommand } from '../support/cli.js';
import { whileWatchingDisk } from '../support/disk.js';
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

/** Plays the lines, and has the change with this number fail. With `only`, other functions are not counted. */
async function playFailing(step, code, only = undefined) {
  const home = tempFolder();
  let changes = 0;
  const fail = (name) => {
    if ((only ?? name) === name && ++changes === step)
      throw Object.assign(new Error(code), { code });
  };
  const run = await whileWatchingDisk(fail, () =>
    command(`--config ${CONFIG}`, { home, input: LINES }),
  );
  return { ...run, home, hasFailed: changes >= step };
}

/** The folder as a kill before or half-way through each change would leave it, and what was printed by then. */
async function remainsOfKills() {
  const home = tempFolder();
  const remains = [];
  let run;
  const copy = () => {
    const folder = tempFolder();
    cpSync(home, folder, { recursive: true });
    remains.push({ folder, stdout: run.streams.output.text });
    return folder;
  };
  const onChange = (name, file, text) => {
    copy();
    if (name !== 'writeFileSync') return;
    // The log is written through a descriptor.
    const path = typeof file === 'number' ? '/rounds.jsonl' : file.slice(home.length);
    writeFileSync(copy() + path, text.slice(0, text.length >> 1), { flag: 'a' });
  };
  await whileWatchingDisk(onChange, () => {
    run = startCommand(`--config ${CONFIG}`, { home, input: LINES });
    return run.ended;
  });
  return remains;
}

test('a kill at any step leaves the match and the statistics in agreement', async () => {
  const remains = await remainsOfKills();
  expect(remains.length).toBeGreaterThan(30);
  for (const [step, { folder, stdout }] of remains.entries()) {
    const player = await playerAt(folder, { file: CONFIG });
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
  for (;;) {
    const { home, stdout, stderr, status, hasFailed } = await playFailing(++step, 'EIO');
    if (!hasFailed) break;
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

test('a rename that another program holds up is tried again', async () => {
  const { stderr, home, hasFailed } = await playFailing(1, 'EPERM', 'renameSync');
  expect([hasFailed, stderr]).toEqual([true, '']);
  expect(roundsIn(home)).toHaveLength(2);
});
