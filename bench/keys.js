import { PassThrough, Writable } from 'node:stream';
import { Streams, Terminal, createContainer, loadConfig } from 'mastermind';
import { median, report } from './measure.js';

const TARGET_MS = { key: 10, paste: 100 };
const PASTE = 'The quick brown fox jumps over the lazy dog, and so on. '.repeat(74).slice(0, 4096);
const UP = '\x1b[A';
/** Nine rows, each typed and then changed with an arrow. */
const KEYS = [...'RGBYOPRGB'].flatMap((key, row) => [key, 'R', 'G', 'BYO'[row % 3], UP, '\r']);

/** From a key's arrival until its whole frame has been written, in a process that has drawn one. */
async function timeKeys(columns, rows, keys) {
  const implementations = { randomGenerator: { use: 'not-so-random', sequence: [5] } };
  const container = await createContainer(loadConfig({ overrides: { implementations } }));
  let onFrame;
  const nextFrame = () => new Promise((resolve) => (onFrame = resolve));
  const input = Object.assign(new PassThrough(), { isTTY: true });
  const output = Object.assign(new Writable({ write: (_, __, done) => done(onFrame()) }), {
    columns,
    rows,
  });
  container
    .rebind(Streams)
    .toConstantValue({ input, output, errors: output, plain: false, colours: 'full' });
  const first = nextFrame();
  const played = container.get(Terminal).play();
  await first;
  const times = [];
  for (const key of keys) {
    const [start, drawn] = [performance.now(), nextFrame()];
    input.write(key);
    await drawn;
    times.push(performance.now() - start);
  }
  input.end();
  await played;
  return times;
}

export async function keys() {
  for (const [columns, rows] of [
    [80, 24],
    [160, 50],
  ]) {
    const times = await timeKeys(columns, rows, KEYS);
    const slowest = Math.max(...times);
    const figure = `${median(times).toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms`;
    report(`a key, ${columns}×${rows}`, figure, `${TARGET_MS.key} ms`, slowest <= TARGET_MS.key);
  }
  const [paste] = await timeKeys(80, 24, [PASTE]);
  report(
    'a paste of 4 KB',
    `${paste.toFixed(0)} ms`,
    `${TARGET_MS.paste} ms`,
    paste <= TARGET_MS.paste,
  );
}
