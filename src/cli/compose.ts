import type { Container } from 'inversify';
import type { Config } from '../config/config.js';
import { userFolder } from '../config/files.js';
import { createProgram } from '../container/create-container.js';
import { Signals } from '../core/signals.js';
import { Streams, processStreams } from '../terminal/streams.js';
import { ProcessSignals } from './process-signals.js';

export const SIGNALS: Signals = new ProcessSignals();

/** The composition root of the `mastermind` command. */
export async function compose(config: Config, plain?: boolean): Promise<Container> {
  const container = await createProgram(config, userFolder('data', process.env), config.save);
  container.rebind(Streams).toConstantValue(processStreams(plain));
  container.rebind(Signals).toConstantValue(SIGNALS);
  // Only now, because a plug-in that loops as it loads would keep a handler from running.
  SIGNALS.handle();
  return container;
}
