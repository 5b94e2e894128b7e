import { readFile } from 'node:fs/promises';
import type { Context, Hono } from 'hono';
import { describeError } from '../../core/describe-error.js';
import { imageType } from '../../core/image-type.js';
import { packageFile } from '../../core/package-file.js';
import { printable } from '../../core/text.js';
import { guards, keyHoldersOnly } from './guards.js';
import { type OrderReader, orderReader } from './requests.js';
import type { WebSession } from './web-session.js';

const ASSETS = [
  ['/', 'index.html', 'text/html; charset=utf-8'],
  ['/main.js', 'main.js', 'text/javascript; charset=utf-8'],
  ['/main.css', 'main.css', 'text/css; charset=utf-8'],
  ['/icon.svg', 'icon.svg', 'image/svg+xml'],
] as const;

/** The server's libraries are imported here and not above, so that no other command loads them. */
export async function createRoutes(
  sessions: readonly WebSession[],
  key: string,
  port: () => number,
  quit: () => Promise<void>,
): Promise<Hono> {
  const { Hono } = await import('hono');
  // The games share these.
  const { language, records } = sessions[0]!.app;
  const readOrder = await orderReader(sessions.map(({ name, app }) => app.forms.form(name)));
  const routes = new Hono();
  routes.use(...(await guards(port)));
  for (const [route, name, type] of ASSETS) {
    routes.get(route, (context) => sendFile(context, packageFile(`dist/page/${name}`), type));
  }
  // The page's own files are the same for everyone. All that follows is the player's.
  routes.use(await keyHoldersOnly(key, () => sessions[0]!.app.wording));
  routes.use('/api/*', (context, next) => {
    language.follow(context.req.header('accept-language')?.split(',') ?? []);
    return next();
  });
  routes.get('/images/:index{[0-9]+}', (context) => {
    const image = sessions
      .map((session) => session.imageOf(Number(context.req.param('index'))))
      .find(Boolean);
    return sendFile(context, image, imageType(image ?? ''));
  });
  for (const session of sessions) {
    const { name, app } = session;
    const path = `/api/${name}`;
    routes.get(path, async (context) => context.json(await session.show()));
    routes.post(path, (context) => takeOrder(context, session, readOrder));
    routes.get(`${path}/settings`, (context) => context.json(app.forms.form(name)));
    routes.get(`${path}/history`, async (context) => context.json(await records.latest(name)));
    routes.get(`${path}/finish`, async (context) =>
      context.json((!session.state.busy && (await app.finish())) || { bars: [] }),
    );
    routes.get(`${path}/wording`, (context) => context.json(app.wording.catalogue));
  }
  routes.get('/api/statistics', async (context) => context.json(await records.report()));
  routes.post('/api/stop', (context) =>
    takeSignal(context, () => sessions.forEach(({ app }) => app.stop())),
  );
  routes.post('/api/quit', (context) => takeSignal(context, quit));
  routes.onError((error, context) => context.json({ error: printable(describeError(error)) }, 500));
  return routes;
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
      { error: session.app.wording.say(session.state.busy ? 'stillThinking' : 'gameMovedOn') },
      409,
    );
  }
  const result = await session.carryOut(request.value);
  return result.ok
    ? context.json(session.state)
    : context.json({ error: printable(result.error) }, 422);
}

async function takeSignal(context: Context, work: () => unknown): Promise<Response> {
  if ((await context.req.text()) !== '{}')
    return context.json({ error: 'This request takes an empty object.' }, 400);
  await work();
  return context.json({});
}
