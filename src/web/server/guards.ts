import type { MiddlewareHandler } from 'hono';
import type { Wording } from '../../wording/wording.js';

const MAX_BODY_BYTES = 16 * 1024;
const [SELF, NONE] = [["'self'"], ["'none'"]];

/** Host stops a foreign name that resolves to this machine; Origin stops a foreign page. */
function ownPageOnly(port: () => number): MiddlewareHandler {
  return async (context, next) => {
    const {
      host = '',
      origin,
      'sec-fetch-site': site,
      'content-type': type,
    } = context.req.header();
    const isOwnHost = ['127.0.0.1', 'localhost'].some(
      (name) => host === new URL(`http://${name}:${port()}`).host,
    );
    // A link from elsewhere may open the page, but may do no more.
    const isForeign = context.req.path !== '/' && (site === 'cross-site' || site === 'same-site');
    if (!isOwnHost || isForeign || (origin !== undefined && origin !== `http://${host}`)) {
      return context.json({ error: 'Only the page of this server may use it.' }, 403);
    }
    if (context.req.method === 'POST' && !type?.startsWith('application/json')) {
      return context.json({ error: 'The request must be JSON.' }, 415);
    }
    context.header('Cache-Control', 'no-store');
    return next();
  };
}

/** Other users of the machine can reach the port, but cannot read the key. */
export async function keyHoldersOnly(
  key: string,
  wording: () => Wording,
): Promise<MiddlewareHandler> {
  const { timingSafeEqual } = await import('hono/utils/buffer');
  return async (context, next) =>
    (await timingSafeEqual(key, context.req.query('key') ?? ''))
      ? next()
      : context.json({ error: wording().say('keyNeeded') }, 401);
}

export async function guards(port: () => number): Promise<MiddlewareHandler[]> {
  const { bodyLimit } = await import('hono/body-limit');
  const { secureHeaders } = await import('hono/secure-headers');
  return [
    secureHeaders({
      strictTransportSecurity: false,
      // Under no-referrer, a browser sends its own page's requests with no Origin.
      referrerPolicy: 'same-origin',
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: SELF,
        connectSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
    }),
    ownPageOnly(port),
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError: (context) => context.json({ error: 'The request is too large.' }, 413),
    }),
  ];
}
