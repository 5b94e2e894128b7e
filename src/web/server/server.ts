import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { errorCode, orThrow, reasonOf } from '../../core/errors.js';
import { gameOfChallenge } from '../../session/challenges.js';
import type { Choice } from '../../session/choice.js';
import { createRoutes } from './routes.js';
import type { WebSession } from './web-session.js';

const LOOPBACK = '127.0.0.1';
/** Time for the answer to Quit to reach the page. */
const LAST_WORDS_MS = 200;

export class WebServer {
  private server!: Server;

  constructor(
    private readonly sessions: readonly WebSession[],
    private readonly key: string,
  ) {}

  /** Deals the first round of each game, and gives the page's address. */
  async start(
    port: number,
    {
      daily,
      date,
      resume,
      challenge,
    }: Pick<Choice, 'daily' | 'date' | 'challenge'> & { resume?: boolean },
  ): Promise<string> {
    const challenged =
      challenge === undefined
        ? undefined
        : orThrow(gameOfChallenge(challenge, this.sessions[0]!.app.editions));
    for (const session of this.sessions) {
      orThrow(
        await session.carryOut({
          start: session.name === challenged ? { challenge } : { daily, date },
        }),
      );
      if (resume && session.state.waiting.length > 0)
        orThrow(await session.carryOut({ resume }), Error);
    }
    const routes = await createRoutes(
      this.sessions,
      this.key,
      () => this.port(),
      () => this.stop(),
    );
    const { createAdaptorServer } = await import('@hono/node-server');
    this.server = createAdaptorServer({ fetch: routes.fetch }) as Server;
    await once(this.server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
      const cause = errorCode(error) === 'EADDRINUSE' ? 'it is already in use' : reasonOf(error);
      throw new Error(
        `Cannot listen on port ${port}: ${cause}. Choose another with --port, or 0 for any free one.`,
      );
    });
    return `http://${LOOPBACK}:${this.port()}/?key=${this.key}${challenged ? `#${challenged}` : ''}`;
  }

  async untilStopped(): Promise<void> {
    await once(this.server, 'close');
  }

  private port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  private async stop(): Promise<void> {
    for (const session of this.sessions) await session.leave();
    setTimeout(() => this.server.close().closeAllConnections(), LAST_WORDS_MS);
  }
}
