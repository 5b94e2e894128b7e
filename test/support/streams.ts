import { Readable, Writable } from 'node:stream';

function collector() {
  const stream = new Writable({ write: (chunk, _, done) => done(void (stream.text += chunk)) });
  return Object.assign(stream, { text: '' });
}

/** `input` is text, or a list of lines. What is written collects in each stream's `text`. */
export function streamsWith(input) {
  return {
    input: Readable.from(Array.isArray(input) ? input.map((line) => `${line}\n`) : [input]),
    output: collector(),
    errors: collector(),
  };
}
