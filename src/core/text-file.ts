import { closeSync, openSync, readSync } from 'node:fs';
import { reasonOf } from './errors.js';
import { type Result, fail, ok } from './result.js';

const KB = 1024;
/** Where Windows-1252 differs from Latin-1. Node 20's own decoder leaves these as controls. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export interface Decoded {
  readonly text: string;
  /** Whether it was no Unicode, so that its encoding is a guess. */
  readonly isLatin1?: boolean;
}

/** A file's text however an editor saved it, with `\n` line ends. */
export function decodeFile(path: string, maxBytes: number): Result<Decoded> {
  let bytes: Buffer;
  try {
    bytes = readAtMost(path, maxBytes + 1);
  } catch (error) {
    return fail(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
  if (bytes.length > maxBytes) {
    const limit = maxBytes < KB * KB ? `${maxBytes / KB} KB` : `${maxBytes / KB / KB} MB`;
    return fail(`${path} is too large: the limit is ${limit}.`);
  }
  const decoded = decode(bytes);
  if (!decoded || decoded.text.includes('\0')) {
    return fail(`${path} is not plain text, or mixes encodings. Save it as UTF-8 text.`);
  }
  // Joined files have marks in the middle; DOS tools end a file with Ctrl-Z.
  const text = decoded.text.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  return ok({ ...decoded, text: text.replace(/\r+\n?/g, lineEnds) });
}

function lineEnds(run: string): string {
  return run.endsWith('\n') ? '\n' : '\n'.repeat(run.length);
}

/** Pipes and devices report no size, so the limit is held while reading. */
function readAtMost(path: string, limit: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(limit);
    let length = 0;
    for (let read = -1; read !== 0 && length < limit; length += read) {
      read = readSync(file, bytes, length, limit - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function decode(bytes: Buffer): Decoded | undefined {
  const order = utf16Order(bytes);
  if (order) {
    if (bytes.length % 2 !== 0) return undefined;
    return { text: (order === 'big' ? bytes.swap16() : bytes).toString('utf16le') };
  }
  const utf8 = bytes.toString();
  if (!utf8.includes('\ufffd') || bytes.includes('\ufffd')) return { text: utf8 };
  // Some valid UTF-8 beside the invalid bytes: either reading would garble part of the file.
  if ((utf8.match(/[\x80-\ufffc]/g) ?? []).length > utf8.split('\ufffd').length / 8) {
    return undefined;
  }
  const text = bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  return { text, isLatin1: true };
}

/** Without a byte-order mark, UTF-16 gives itself away by the zero half of each ASCII character. */
function utf16Order(bytes: Buffer): 'little' | 'big' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  const zero = bytes.indexOf(0);
  if (zero < 0 || !bytes.includes(zero % 2 === 1 ? '\n\0' : '\0\n')) {
    return zero === 1 && bytes[3] === 0 ? 'little' : undefined;
  }
  return zero % 2 === 1 ? 'little' : 'big';
}
