import { Readable, Writable } from 'node:stream';
import type { Streams } from './streams.js';

/** Gives these lines as the input, and collects the output and the errors in one text. */
export class ScriptedStreams implements Streams {
  printed: string = '';
  readonly input: Readable;
  readonly output: Writable = new Writable({
    write: (chunk: Buffer, _, done) => {
      this.printed += chunk.toString();
      done();
    },
  });
  readonly errors: Writable = this.output;

  constructor(lines: readonly string[]) {
    this.input = Readable.from(lines.map((line) => `${line}\n`));
  }
}
