import { readFile } from 'node:fs/promises';
import { type Context, Hono } from 'hono';
import { reasonOf } from '../../core/errors.js';
import { imageType } from '../../core/image-type.js';
import { packageFile } from '../../core/package-file.js';
import { GAMES, type GameName } from '../../game/game.js';
import type { Presets, StatisticsPage } from '../protocol.js';
import { guards } from './guards.js';
import { readRequest } from './requests.js';
import type { Session } from './session.js';

const ASSETS = [
  ['/', 'index.html', 'text/html; charset=utf-8'],
  ['/main.js', 'main.js', 'text/javascript; charset=utf-8'],
  ['/main.css', 'main.css', 'text/css; charset=utf-8'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;

export interface Backend {
  readonly sessions: Readonly<Record<GameName, Session>>;
  port(): number;
  presets(): Presets;
  statistics(): StatisticsPage;
  stop(): Promise<void>;
}

export function createRoutes(backend: Backend): Hono {
  const app = new Hono();
  app.use(...guards(() => backend.port()));
  for (const [route, name, type] of ASSETS) {
    app.get(route, (context) => sendFile(context, packageFile(`dist/page/${name}`), type));
  }
  app.get('/images/:index{[0-9]+}', (context) => {
    const image = backend.sessions.mastermind.imageOf(Number(context.req.param('index')));
    return sendFile(context, image, imageType(image ?? ''));
  });
  for (const game of GAMES) {
    app.get(`/api/${game}`, (context) => context.json(backend.sessions[game].state));
    app.post(`/api/${game}`, (context) => takeOrder(context, backend.sessions[game]));
  }
  app.get('/api/presets', (context) => context.json(backend.presets()));
  app.get('/api/statistics', (context) => context.json(backend.statistics()));
  app.post('/api/stop', (context) =>
    takeSignal(context, () => backend.sessions.mastermind.stopThinking()),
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

async function takeOrder(context: Context, session: Session): Promise<Response> {
  const request = readRequest(await context.req.text());
  if (!request.ok) return context.json({ error: request.error }, 400);
  if (!session.isCurrent(request.value.revision)) {
    const cause = session.state.busy ? 'The computer is still thinking' : 'The game had moved on';
    return context.json({ error: `${cause}, so that was not played.` }, 409);
  }
  const result = await session.obey(request.value);
  return result.ok ? context.json(session.state) : context.json({ error: result.error }, 422);
}

async function takeSignal(context: Context, obey: () => Promise<void>): Promise<Response> {
  if ((await context.req.text()) !== '{}')
    return context.json({ error: 'This request takes an empty object.' }, 400);
  await obey();
  return context.json({});
}
