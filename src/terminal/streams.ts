import type { Readable, Writable } from 'node:stream';
import ansis from 'ansis';
import { printable } from '../core/text.js';
import { type Token, token } from '../core/token.js';

export type ColourDepth = 'none' | '16' | '256' | 'full';

/** By the level that ansis finds. */
const DEPTHS: readonly ColourDepth[] = ['none', '16', '256', 'full'];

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
  readonly colours?: ColourDepth;
}
export const Streams: Token<Streams> = token('Streams');

export function processStreams(): Streams {
  return {
    // Opening stdin takes time, and some commands never read it.
    get input() {
      return process.stdin;
    },
    output: process.stdout,
    get errors() {
      return process.stderr;
    },
    plain: !process.stdout.isTTY || process.env.TERM === 'dumb',
    colours: DEPTHS[ansis.level],
  };
}

/** Every line of text leaves through here, so nothing that a user wrote can steer the terminal. */
export function writeLines(stream: Writable, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${printable(lines.join('\n'))}\n`);
}
