import { Clock, Streams, Terminal, createContainer, loadConfig } from '../../src/index.js';
import { streamsWith } from './streams.js';
import { NOON } from './time.js';

export { NOON };

/** A whole dialogue in this process. `rebind` gets the container before anything is resolved. */
export async function converse(
  lines,
  { game, file, preset, overrides, home, time = NOON, rebind, ...options } = {},
) {
  const container = await createContainer(loadConfig({ file, preset, overrides }), {
    dataFolder: home,
  });
  const streams = streamsWith(lines);
  container.rebind(Streams).toConstantValue(streams);
  container.rebind(Clock).toConstantValue(typeof time === 'function' ? time : () => time);
  await rebind?.(container);
  const result = await container.get(Terminal).play(game, options);
  return { result, stdout: streams.output.text, stderr: streams.errors.text };
}
