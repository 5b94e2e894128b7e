import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { inject, injectable } from 'inversify';
import { Language } from '../../config/language.js';
import { errorCode, orThrow, reasonOf } from '../../core/errors.js';
import { factoryOf } from '../../core/token.js';
import type { Choice, SettingsForm } from '../../session/choice.js';
import { GameLauncher } from '../../session/launcher.js';
import { type PastEntry, Records, type StatisticsReport } from '../../session/records/records.js';
import { SettingsForms } from '../../session/rules/settings-form.js';
import type { GameName } from '../../store/recorder.js';
import { type Backend, createRoutes } from './routes.js';
import { WebSession } from './web-session.js';

const LOOPBACK = '127.0.0.1';
/** Time for the answer to Quit to reach the page. */
const LAST_WORDS_MS = 200;

@injectable()
export class WebServer implements Backend {
  readonly sessions: Backend['sessions'];
  private server!: Server;

  constructor(
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(SettingsForms) private readonly forms: SettingsForms,
    @inject(Records) private readonly records: Records,
    @inject(Language) readonly language: Language,
    @inject(factoryOf(WebSession)) newSession: () => WebSession,
  ) {
    this.sessions = launcher.games.map((name) => Object.assign(newSession(), { name }));
  }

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
      challenge === undefined ? undefined : orThrow(this.launcher.gameOfChallenge(challenge));
    for (const session of this.sessions) {
      orThrow(
        await session.carryOut({
          start: session.name === challenged ? { challenge } : { daily, date },
        }),
      );
      if (resume && session.state.waiting.length > 0)
        orThrow(await session.carryOut({ resume }), Error);
    }
    const { createAdaptorServer } = await import('@hono/node-server');
    this.server = createAdaptorServer({ fetch: (await createRoutes(this)).fetch }) as Server;
    await once(this.server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
      const cause = errorCode(error) === 'EADDRINUSE' ? 'it is already in use' : reasonOf(error);
      throw new Error(
        `Cannot listen on port ${port}: ${cause}. Choose another with --port, or 0 for any free one.`,
      );
    });
    return `http://${LOOPBACK}:${this.port()}/${challenged ? `#${challenged}` : ''}`;
  }

  async untilStopped(): Promise<void> {
    await once(this.server, 'close');
  }

  port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  form(game: GameName): SettingsForm {
    return this.forms.form(game);
  }

  history({ name, wording }: WebSession): PastEntry[] {
    return this.records.latest(wording, name);
  }

  statistics(): Promise<StatisticsReport> {
    return this.records.report();
  }

  async stop(): Promise<void> {
    for (const session of this.sessions) await session.leave();
    setTimeout(() => this.server.close().closeAllConnections(), LAST_WORDS_MS);
  }
}
