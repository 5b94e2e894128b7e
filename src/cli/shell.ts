import type { Clock } from '../core/clock.js';
import type { Signals } from '../core/signals.js';
import type { Environment } from '../core/user-folder.js';
import type { Streams } from '../terminal/streams.js';

/** What a command takes from the process that runs it. */
export interface Shell {
  readonly environment: Environment;
  readonly streams: Streams;
  readonly signals: Signals;
  readonly clock: Clock;
  /** Until the result is called, `listener` runs if the process exits. */
  onExit(listener: () => void): () => void;
}

export function isTerminal(stream: object): boolean {
  return 'isTTY' in stream && stream.isTTY === true;
}
