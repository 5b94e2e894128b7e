import { Readable, Writable } from 'node:stream';
import { Clock, Streams, Terminal, createContainer, loadConfig } from '../../src/index.js';

export const NOON = new Date(2030, 5, 1, 12).getTime();

function collector() {
  const stream = new Writable({ write: (chunk, _, done) => done(void (stream.text += chunk)) });
  return Object.assign(stream, { text: '' });
}

/** A whole dialogue in this process. `rebind` gets the container before anything is resolved. */
export async function converse(
  lines,
  { game, file, preset, overrides, home, time = NOON, rebind, ...options } = {},
) {
  const container = await createContainer(loadConfig({ file, preset, overrides }), {
    dataFolder: home,
  });
  const streams = {
    input: Readable.from(lines.map((line) => `${line}\n`)),
    output: collector(),
    errors: collector(),
  };
  container.rebind(Streams).toConstantValue(streams);
  container.rebind(Clock).toConstantValue(typeof time === 'function' ? time : () => time);
  await rebind?.(container);
  const result = await container.get(Terminal).play(game, options);
  return { result, stdout: streams.output.text, stderr: streams.errors.text };
}
