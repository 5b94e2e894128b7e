import { expect, test } from '@jest/globals';
import { sessionsEndedBySwitch, warningOnLeaving } from '../../src/session/leaving.js';
import { tempFolder } from '../support/files.js';
import { playerAt } from '../support/player.js';

test('leaving a begun puzzle warns that it goes, though the round behind it is saved', async () => {
  const overrides = { implementations: { randomGenerator: { use: 'seeded', seed: 1 } } };
  const player = await playerAt(tempFolder(), { overrides });
  const warning = () =>
    warningOnLeaving(sessionsEndedBySwitch({ view: player.view, paused: player.app.paused }));
  await player.act('guess', 'RRRR');
  await player.start('mastermind', { puzzle: 'easy' });
  expect(warning()).toBe('roundWillWait');
  await player.act('guess', 'RRRR');
  expect(warning()).toBe('roundWillBeLost');
});
