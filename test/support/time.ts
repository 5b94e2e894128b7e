import { afterEach, beforeEach } from '@jest/globals';

export const NOON = new Date(2030, 5, 1, 12).getTime();

/**
 * The review and the chart of skill give up after some seconds of `process.uptime`, which no Clock
 * replaces. With it stopped, a busy machine gets the same answers as an idle one. Not for rules
 * whose review never finishes, such as those with one number for a reply.
 */
export function withoutTimeLimits() {
  const { uptime } = process;
  // Not a jest mock, which would record each of the solver's millions of readings.
  beforeEach(() => void (process.uptime = () => 0));
  afterEach(() => void (process.uptime = uptime));
}
