import { once } from 'node:events';
import { type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { inject, injectable } from 'inversify';
import { Clock } from '../../core/clock.js';
import { errorCode, orThrow, reasonOf } from '../../core/errors.js';
import { GameFactory } from '../../game/factory.js';
import { History, summarise } from '../../game/statistics.js';
import type { Presets, StatisticsPage } from '../protocol.js';
import { type Backend, createRoutes } from './routes.js';
import { Session } from './session.js';

const LOOPBACK = '127.0.0.1';
/** Time for the answer to Quit to reach the page. */
const LAST_WORDS_MS = 200;

@injectable()
export class WebServer implements Backend {
  readonly sessions: Backend['sessions'];
  readonly stopped: Promise<unknown>;
  private readonly server: Server;

  constructor(
    @inject(GameFactory) private readonly factory: GameFactory,
    @inject(History) private readonly history: History,
    @inject(Clock) private readonly clock: Clock,
  ) {
    this.sessions = {
      mastermind: new Session('mastermind', factory),
      hangman: new Session('hangman', factory),
    };
    const listener = getRequestListener(createRoutes(this).fetch);
    this.server = createServer((request, response) => void listener(request, response));
    this.stopped = new Promise((resolve) => this.server.on('close', resolve));
  }

  /** Deals the first round of each game, and gives the page's address. */
  async start(
    port: number,
    { daily, resume }: { daily?: boolean; resume?: boolean },
  ): Promise<string> {
    for (const session of Object.values(this.sessions)) {
      orThrow(await session.obey({ start: { daily } }));
      if (resume && session.state.canResume) orThrow(await session.obey({ resume }), Error);
    }
    await once(this.server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
      const cause = errorCode(error) === 'EADDRINUSE' ? 'it is already in use' : reasonOf(error);
      throw new Error(
        `Cannot listen on port ${port}: ${cause}. Choose another with --port, or 0 for any free one.`,
      );
    });
    return `http://${LOOPBACK}:${this.port()}/`;
  }

  port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  presets(): Presets {
    return this.factory.presets();
  }

  statistics(): StatisticsPage {
    const { rounds, warnings } = this.history.read();
    return { statistics: summarise(rounds, this.clock()), warnings };
  }

  async stop(): Promise<void> {
    for (const session of Object.values(this.sessions)) await session.leave();
    setTimeout(() => this.server.close().closeAllConnections(), LAST_WORDS_MS);
  }
}
