// What the code assumes of Node and the system.
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { satisfies } from 'semver';
import { describeError } from '../../src/core/describe-error.js';
import { mastermind } from '../support/cli.js';
import { configFile, packageFile, tempFile, tempFolder } from '../support/files.js';
import { serve } from '../support/web.js';

test('the server gives and changes nothing without its key, which outlasts a restart', async () => {
  const home = tempFolder();
  const server = await serve('', { home });
  const before = await server.state();
  const requests = [
    ['/api/mastermind'],
    ['/api/mastermind/history'],
    ['/api/statistics'],
    ['/images/0'],
    ['/api/quit', {}],
    ['/api/mastermind', { revision: before.revision, act: { type: 'giveup' } }],
  ];
  for (const query of ['?', '?key=', `?key=${'0'.repeat(32)}`])
    for (const [path, body] of requests)
      expect(await server.send(path + query, body)).toMatchObject({
        status: 401,
        text: expect.stringContaining('printed in the terminal'),
      });
  expect(await server.state()).toEqual(before);
  expect(statSync(join(home, 'web-key')).mode & 0o077).toBe(0);
  const keyOf = ({ address }) => new URL(address).search;
  expect(keyOf(await serve('', { home }))).toBe(keyOf(server));
  expect(keyOf(await serve())).not.toBe(keyOf(server));
});

test("a plug-in's refusal is spelled out for the page", async () => {
  const checker = "export default ({ base }) => ({ ...base, checkGuess: () => 'no\\x1b\\u202e' })";
  const server = await serve(
    `--config ${configFile('implementations: { errorChecker: ./no.mjs }', { 'no.mjs': checker })}`,
  );
  const { text } = await server.order({ act: { type: 'guess', input: 'RGBY' } });
  expect(JSON.parse(text).error).toBe('no\\u001b\\u202e');
});

test('where the kernel does not compile, hints take the general path', () => {
  const broken = tempFile(
    'broken.cjs',
    'WebAssembly.Module = function () { throw new WebAssembly.CompileError("SIMD"); };',
  );
  expect(mastermind('--pegs 3', { nodeFlags: ['-r', broken], input: ['/hint'] }).stdout).toContain(
    'Try ',
  );
});

test('every package runs on the oldest Nodes that engines allows', () => {
  const { packages } = JSON.parse(readFileSync(packageFile('package-lock.json'), 'utf8'));
  const oldest = packages[''].engines.node.match(/[\d.]+/g);
  const refusing = Object.entries(packages).filter(
    ([, { engines, optional }]) =>
      !optional && oldest.some((node) => !satisfies(node, engines?.node ?? '*')),
  );
  expect(refusing.map(([name]) => name)).toEqual([]);
});

test.each([
  ['    at score (/games/mine (1)/a.js:2:3)', '/games/mine (1)/a.js:2:3'],
  ['    at /games/mine (1)/a.js:2:3', '/games/mine (1)/a.js:2:3'],
  [
    '    at async Object.score [as x] (file:///games/mine%20(1)/a.js:2:3)',
    '/games/mine (1)/a.js:2:3',
  ],
])('the place in %s is read whole', (frame, place) => {
  expect(describeError({ message: 'No', stack: `Error: No\n${frame}` })).toBe(
    `No (thrown at ${place})`,
  );
});
