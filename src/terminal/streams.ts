import type { Readable, Writable } from 'node:stream';
import { printable } from '../core/text.js';
import { type Token, token } from '../core/token.js';

export type ColourDepth = 'none' | '16' | '256' | 'full';

const DEPTHS_BY_BITS: Readonly<Record<number, ColourDepth>> = { 4: '16', 8: '256', 24: 'full' };

export interface Streams {
  readonly input: Readable & {
    readonly isTTY?: boolean;
    setRawMode?(raw: boolean): unknown;
    ref?(): unknown;
    unref?(): unknown;
  };
  readonly output: Writable & { readonly columns?: number; readonly rows?: number };
  readonly errors: Writable;
  /** Set to `false` for a board that is redrawn in place. Otherwise there are no escape codes. */
  readonly plain?: boolean;
  readonly colours?: Exclude<ColourDepth, '16'>;
  /** In place of `colours`, whose released type has no value for 16 colours. */
  readonly colourDepth?: ColourDepth;
}
export const Streams: Token<Streams> = token('Streams');

function isPlain(stream: NodeJS.WriteStream, asked: boolean = false): boolean {
  return asked || !stream.isTTY || process.env.TERM === 'dumb';
}

export function processStreams(plain?: boolean): Streams {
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
    colourDepth: (process.stdout.isTTY && DEPTHS_BY_BITS[process.stdout.getColorDepth()]) || 'none',
  };
}

/** Every line of text leaves through here, so nothing that a user wrote can steer the terminal. */
export function writeLines(stream: Writable, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${printable(lines.join('\n'))}\n`);
}
