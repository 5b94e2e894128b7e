import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { command, commandJson, mastermind } from '../support/cli.js';
import { configFile, tempFile, tempFolder } from '../support/files.js';
import { roundsIn } from '../support/records.js';
import { NOON } from '../support/time.js';
import { serve, serveAsProcess } from '../support/web.js';

const RGBY = `--config ${configFile('implementations: { randomGenerator: not-so-random }')}`;
const guess = (input) => ({ act: { type: 'guess', input } });

test('no response holds the secret until the rules reveal it', async () => {
  const { order } = await serve(`--seed demo --misses 1 --words ${tempFile('words.txt', 'zebra')}`);
  expect((await order(guess('RRRR'))).text).not.toMatch(/GYGP|1,3,1,5/);
  expect((await order({ act: { type: 'giveup' } })).text).toMatch(/GYGP/);
  expect((await order(guess('q'), 'hangman')).text).not.toMatch(/zebra/i);
  expect((await order({ act: { type: 'reveal', show: true } }, 'hangman')).text).toMatch(/ZEBRA/);
});

test('bad requests get a 4xx and change nothing', async () => {
  const { send, state } = await serve();
  const before = await state();
  const { revision } = before;
  const move = { revision, ...guess('RRGG') };
  const requests = [
    [403, move, { host: 'elsewhere.test' }],
    [403, move, { origin: 'http://elsewhere.test' }],
    [403, move, { origin: 'null' }],
    [403, move, { 'sec-fetch-site': 'cross-site' }],
    [415, move, { 'content-type': 'text/plain' }],
    [413, { revision, ...guess('R'.repeat(20_000)) }],
    [400, '{"revision":'],
    [400, 'null'],
    [400, { revision, act: { type: 'cheat' } }],
    [400, { revision, start: { config: 'mine.yaml' } }],
    [400, { revision, start: { words: 'mine.txt' } }],
    [400, { revision, start: { preset: '../config' } }],
    [409, { ...move, revision: revision - 1 }],
    [422, { revision, ...guess([0, 0, 0, 99]) }],
    [422, { revision, start: { pegs: 21 } }],
  ];
  for (const [status, body, headers] of requests) {
    expect([body, (await send('/api/mastermind', body, headers)).status]).toEqual([body, status]);
  }
  for (const path of ['/api/stop', '/api/quit']) expect((await send(path, '{')).status).toBe(400);
  expect(await state()).toEqual(before);
});

test('two tabs cannot play one move twice', async () => {
  const { send, state } = await serve(RGBY);
  const move = { revision: (await state()).revision, ...guess('RRGG') };
  const replies = await Promise.all([1, 2].map(() => send('/api/mastermind', move)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await state()).view.rows).toHaveLength(1);
});

test('it serves its own assets and the configured images, and nothing else', async () => {
  const config = configFile('colours: [{ name: Ann, image: ann.svg }, Blue]', {
    'ann.svg': '<svg/>',
  });
  const { send } = await serve(`--config ${config}`);
  expect((await send('/images/0')).text).toBe('<svg/>');
  for (const path of ['/images/1', '/images/ann.svg', '/../package.json', '/%2e%2e/lib/main.js']) {
    expect(`${path} ${(await send(path)).status}`).toMatch(/ 40[04]$/);
  }
  const assets = await Promise.all(
    ['/', '/main.js', '/main.css', '/icon.svg'].map((at) => send(at)),
  );
  expect(assets[0].headers['content-security-policy']).toContain("default-src 'none'");
  expect(assets.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  expect(assets.reduce((bytes, { text }) => bytes + gzipSync(text).length, 0)).toBeLessThan(60_000);
});

test('a busy port gets a clear message', async () => {
  const { port } = new URL((await serve()).address);
  expect(mastermind(`web --no-open --port ${port}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`port ${port}: it is already in use`),
  });
});

test('quit stops the server, and the terminal goes on with its round', async () => {
  const home = tempFolder();
  const { run, send, order } = await serveAsProcess(RGBY, { home });
  await order(guess('RROO'));
  await send('/api/quit', {});
  expect(await run.ended).toBe(0);
  expect((await command('--resume', { home, input: ['RGBY'] })).stdout).toContain('Row 1, RROO');
  expect((await commandJson('stats', { home })).mastermind.won).toBe(1);
});

test("a round's time starts when the page is first seen", async () => {
  const home = tempFolder();
  let time = NOON;
  const { run, send, state, order } = await serve(RGBY, { home, clock: () => time });
  time += 60_000;
  await state();
  time += 2000;
  await order(guess('RGBY'));
  await send('/api/quit', {});
  await run.ended;
  expect(roundsIn(home)[0].ms).toBe(2000);
});

test.each(['mastermind', 'hangman'])(
  'a language chosen in %s gives Hangman its first word',
  async (game) => {
    const flags = '--seed 1 --show-secret';
    const german = /Lösung: (.+)/.exec((await command(`hangman ${flags} --language de`)).stdout)[1];
    const { order, state } = await serve(flags);
    await order({ language: 'de' }, game);
    expect((await state('hangman')).view).toMatchObject({ secret: german, number: 1 });
  },
);

test('control characters in a name reach the page spelled out', async () => {
  const file = configFile('colours: ["Re\\u202ed", "Bl\\eue"]');
  const { view } = await (await serve(`--config ${file}`)).state();
  expect(view.table.faces.map(({ name }) => name)).toEqual(['Re\\u202ed', 'Bl\\u001bue']);
});
