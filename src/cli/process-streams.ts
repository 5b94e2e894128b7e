import { type Streams, writeLines } from '../terminal/streams.js';

export function isPlain(stream: NodeJS.WriteStream, asked: boolean = false): boolean {
  return asked || !stream.isTTY || process.env.TERM === 'dumb';
}

export function processStreams(plain?: boolean): Streams {
  const { NO_COLOR, COLORTERM = '' } = process.env;
  return {
    // Opening stdin takes time, and some commands never read it.
    get input() {
      return process.stdin;
    },
    output: process.stdout,
    get errors() {
      return process.stderr;
    },
    plain: isPlain(process.stdout, plain),
    colours: NO_COLOR ? 'none' : /truecolor|24bit/.test(COLORTERM) ? 'full' : '256',
  };
}

export function print(...lines: string[]): void {
  writeLines(process.stdout, lines);
}

export function printError(...lines: string[]): void {
  writeLines(process.stderr, lines);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}
