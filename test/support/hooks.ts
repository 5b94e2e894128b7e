import { afterEach, beforeEach, expect, jest } from '@jest/globals';
import { cleanUp } from './clean-up.js';
import './disk.js';
import { tempFolder } from './files.js';
import { restartDraws } from './fixed-draws.cjs';
import { IS_LONG } from './long-run.js';

/** The runner has no time limit of its own, and a test that hangs must not hold up the run. */
const LIMIT_MINUTES = IS_LONG ? 20 : 2;

function giveUp() {
  throw new Error(`"${expect.getState().currentTestName}" did not end.`);
}

/** What every test file starts with. Files share a process, so a test leaves nothing behind. */
export function addHooks() {
  // No test may reach the real user's config or data.
  process.env.MASTERMIND_HOME = tempFolder();
  let limit;
  beforeEach(() => {
    // So that a test draws the same alone as after others.
    restartDraws();
    limit = setTimeout(giveUp, LIMIT_MINUTES * 60_000);
  });
  afterEach(async () => {
    jest.restoreAllMocks();
    await cleanUp();
    clearTimeout(limit);
  });
}
