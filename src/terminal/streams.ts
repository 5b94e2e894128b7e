import type { Readable, Writable } from 'node:stream';
import { printable } from '../core/text.js';
import { type Token, token } from '../core/token.js';

export interface Streams {
  readonly input: Readable & { readonly isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly output: Writable & { readonly columns?: number; readonly rows?: number };
  readonly errors: Writable;
  /** No escape codes and no redrawn board. */
  readonly plain: boolean;
  readonly colours: 'none' | '256' | 'full';
}
export const Streams: Token<Streams> = token('Streams');

/** Every line of text leaves through here, so nothing that a user wrote can steer the terminal. */
export function writeLines(stream: Writable, lines: readonly string[]): void {
  if (lines.length > 0) stream.write(`${printable(lines.join('\n'))}\n`);
}
