import { readFile } from 'node:fs/promises';
import type { Context, Hono } from 'hono';
import type { Language } from '../../config/language.js';
import { reasonOf } from '../../core/errors.js';
import { imageType } from '../../core/image-type.js';
import { packageFile } from '../../core/package-file.js';
import type { SettingsForm } from '../../session/choice.js';
import type { PastEntry, StatisticsReport } from '../../session/records/records.js';
import type { GameName } from '../../store/recorder.js';
import { guards } from './guards.js';
import { type OrderReader, orderReader } from './requests.js';
import type { WebSession } from './web-session.js';

const ASSETS = [
  ['/', 'index.html', 'text/html; charset=utf-8'],
  ['/main.js', 'main.js', 'text/javascript; charset=utf-8'],
  ['/main.css', 'main.css', 'text/css; charset=utf-8'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;

export interface Backend {
  readonly sessions: readonly WebSession[];
  readonly language: Language;
  port(): number;
  form(game: GameName): SettingsForm;
  history(session: WebSession): PastEntry[];
  statistics(): Promise<StatisticsReport>;
  stop(): Promise<void>;
}

/** The server's libraries are imported here and not above, so that no other command loads them. */
export async function createRoutes(backend: Backend): Promise<Hono> {
  const { Hono } = await import('hono');
  const { sessions } = backend;
  const readOrder = await orderReader(sessions.map(({ name }) => backend.form(name)));
  const app = new Hono();
  app.use(...(await guards(() => backend.port())));
  app.use('/api/*', (context, next) => {
    backend.language.follow(context.req.header('accept-language')?.split(',') ?? []);
    return next();
  });
  for (const [route, name, type] of ASSETS) {
    app.get(route, (context) => sendFile(context, packageFile(`dist/page/${name}`), type));
  }
  app.get('/images/:index{[0-9]+}', (context) => {
    const image = sessions
      .map((session) => session.imageOf(Number(context.req.param('index'))))
      .find(Boolean);
    return sendFile(context, image, imageType(image ?? ''));
  });
  for (const session of sessions) {
    const path = `/api/${session.name}`;
    app.get(path, async (context) => context.json(await session.show()));
    app.post(path, (context) => takeOrder(context, session, readOrder));
    app.get(`${path}/settings`, (context) => context.json(backend.form(session.name)));
    app.get(`${path}/history`, (context) => context.json(backend.history(session)));
    app.get(`${path}/wording`, (context) => context.json(session.wording.catalogue));
  }
  app.get('/api/statistics', async (context) => context.json(await backend.statistics()));
  app.post('/api/stop', (context) =>
    takeSignal(context, () => Promise.all(sessions.map((session) => session.stopThinking()))),
  );
  app.post('/api/quit', (context) => takeSignal(context, () => backend.stop()));
  app.onError((error, context) => context.json({ error: reasonOf(error) }, 500));
  return app;
}

async function sendFile(
  context: Context,
  path: string | undefined,
  type: string | undefined,
): Promise<Response> {
  const bytes = path && type && (await readFile(path).catch(() => undefined));
  return bytes
    ? context.body(new Uint8Array(bytes), 200, { 'Content-Type': type })
    : context.notFound();
}

async function takeOrder(
  context: Context,
  session: WebSession,
  readOrder: OrderReader,
): Promise<Response> {
  const request = readOrder(await context.req.text());
  if (!request.ok) return context.json({ error: request.error }, 400);
  if (!session.isCurrent(request.value.revision)) {
    return context.json(
      { error: session.wording.say(session.state.busy ? 'stillThinking' : 'gameMovedOn') },
      409,
    );
  }
  const result = await session.carryOut(request.value);
  return result.ok ? context.json(session.state) : context.json({ error: result.error }, 422);
}

async function takeSignal(context: Context, work: () => Promise<unknown>): Promise<Response> {
  if ((await context.req.text()) !== '{}')
    return context.json({ error: 'This request takes an empty object.' }, 400);
  await work();
  return context.json({});
}
