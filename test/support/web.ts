import { request } from 'node:http';
import { afterThisTest } from './clean-up.js';
import { launch, startCommand, until } from './cli.js';

/** Starts `mastermind web` on a free port, in this process, where a test can set the clock. */
export async function serve(args = '', options = {}) {
  const server = await connect(startCommand(`web --no-open --port 0 ${args}`, options));
  afterThisTest(async () => {
    // These fail if the test has quit by itself.
    for (const signal of ['stop', 'quit']) await server.send(`/api/${signal}`, {}).catch(() => {});
  });
  return server;
}

/** The same as the built program, which can be killed, and whose work holds up no test. */
export function serveAsProcess(args = '', options = {}) {
  return connect(launch(`web --no-open --port 0 ${args}`, options));
}

async function connect(run) {
  const address = /http:\S+/.exec(await run.shows(/http:\S+\s/))[0];

  // Not fetch, which would neither send a Host of our choosing nor leave a path as it is.
  const send = (path, body = undefined, headers = {}) =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      const all = { 'content-type': 'application/json', ...headers };
      const key = path.includes('?') ? '' : new URL(address).search;
      request(address, { path: path + key, method, headers: all }, async (response) => {
        const text = (await response.setEncoding('utf8').toArray()).join('');
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
        .on('error', reject)
        .end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
  const state = async (game = 'mastermind') => JSON.parse((await send(`/api/${game}`)).text);
  const order = async (fields, game = 'mastermind') =>
    send(`/api/${game}`, { revision: (await state(game)).revision, ...fields });
  /** The page shows "Thinking…" before the server has the order, which a Stop could overtake. */
  const untilBusy = () => until(async () => `busy: ${(await state()).busy}`, 'busy: true');
  return { run, address, send, state, order, untilBusy };
}
