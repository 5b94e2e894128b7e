import { afterEach, beforeEach } from '@jest/globals';
import { IS_LONG } from './long-run.js';

export const NOON = new Date(2030, 5, 1, 12).getTime();

/**
 * The review and the chart of skill give up after some seconds of `process.uptime`, which no Clock
 * replaces. With it stopped, a busy machine gets the same answers as an idle one. Not for rules
 * whose review never finishes, such as those with one number for a reply.
 */
export function withoutTimeLimits() {
  replaceUptime(0);
}

/** For those rules: time passes as it is read, so a limit ends after the same work on any machine. */
export function withCountedTime() {
  replaceUptime(IS_LONG ? 0.0001 : 0.002);
}

function replaceUptime(secondsPerReading) {
  const { uptime } = process;
  beforeEach(() => {
    let readings = 0;
    // Not a jest mock, which would record each of the solver's millions of readings.
    process.uptime = () => readings++ * secondsPerReading;
  });
  afterEach(() => void (process.uptime = uptime));
}
