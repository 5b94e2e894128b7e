// Reads a file in blocks of whole lines, so that memory does not grow with its length.
import { fstatSync, readSync } from 'node:fs';

const BLOCK_BYTES = 64 * 1024;
export const NEWLINE = 10;

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Block extends Span {
  readonly bytes: Buffer;
}

export function readSpan(file: number, { start, end }: Span): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
}

/** Each block but the last ends with a line break. */
export function* blocksOf(file: number): Generator<Block> {
  const { size } = fstatSync(file);
  for (let start = 0, length = BLOCK_BYTES; start < size;) {
    const read = readSpan(file, { start, end: Math.min(size, start + length) });
    const bytes = start + length >= size ? read : read.subarray(0, read.lastIndexOf(NEWLINE) + 1);
    if (read.length === 0) return;
    if (bytes.length > 0) yield { start, end: start + bytes.length, bytes };
    start += bytes.length;
    length = bytes.length > 0 ? BLOCK_BYTES : 2 * length;
  }
}
