// Plays three rows and takes clues on the real board, and writes its last frame as an SVG: npm run picture.
import { writeFileSync } from 'node:fs';
import { PassThrough, Writable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { Streams, Terminal, createContainer, loadConfig } from '../dist/lib/index.js';
import { toSvg } from './frame-to-svg.js';

const SIZE = { columns: 80, rows: 24 };
const KEYS = ['RRGG\r', 'BYYO\r', 'GOBP\r', ...Array(8).fill('/clue\r'), 'PY'];

const container = await createContainer(loadConfig(), { secrets: ['PYGO'] });
let frame = '';
const input = Object.assign(new PassThrough(), { isTTY: true });
const output = Object.assign(
  new Writable({ write: (chunk, _, done) => done(void (frame = String(chunk))) }),
  SIZE,
);
container
  .rebind(Streams)
  .toConstantValue({ input, output, errors: output, plain: false, colours: 'full' });

const played = container.get(Terminal).play();
for (const keys of KEYS) {
  input.write(keys);
  await setTimeout(500);
}
writeFileSync(new URL('../docs/images/terminal.svg', import.meta.url), toSvg(frame, SIZE));
input.end();
await played;
