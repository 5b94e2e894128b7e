import { isUtf8 } from 'node:buffer';
import { closeSync, openSync, readSync } from 'node:fs';
import { createRequire } from 'node:module';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type * as Jschardet from 'jschardet';
import { reasonOf } from './errors.js';
import { type Result, fail, ok } from './result.js';

const KB = 1024;
const CHUNK_BYTES = 16 * KB;

const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];
const CYRILLIC_AND_GREEK = ['windows-1251', 'windows-1253'];
/** In fewer bytes, jschardet takes Windows-1252 for Cyrillic or Greek. */
const LEAST_BYTES_TO_TELL = 60;

export interface Decoded {
  readonly text: string;
  /** The encoding that was used, if the file is not Unicode. It is a guess, so the user is told. */
  readonly legacyEncoding?: string;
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
  const encoding = encodingOf(bytes);
  // The detector spells UTF-16LE as utf-16-le.
  const decoded = legacyHookDecode(bytes, encoding.replace(/^utf-?16-?(?=.)/i, 'utf-16'));
  if (decoded.includes('\0')) return fail(`${path} is not plain text. Save it as UTF-8 text.`);
  // Joined files have marks in the middle; DOS tools end a file with Ctrl-Z.
  const text = decoded.replaceAll('\ufeff', '').replaceAll('\x1a', '');
  const legacyEncoding = encoding.startsWith('Windows') ? encoding : undefined;
  return ok({ text: text.replace(/\r+\n?/g, lineEnds), legacyEncoding });
}

/** The detector is slow to load, so it is not asked about UTF-8. UTF-16 can pass for that, but has NULs. */
function encodingOf(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return 'utf-8';
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof Jschardet;
  const includeEncodings = ENCODINGS.concat(
    bytes.length < LEAST_BYTES_TO_TELL ? [] : CYRILLIC_AND_GREEK,
  );
  return (
    chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ??
    'Windows-1252'
  );
}

function lineEnds(run: string): string {
  return run.endsWith('\n') ? '\n' : '\n'.repeat(run.length);
}

/** Pipes and devices report no size, so the limit is held while reading. */
function readAtMost(path: string, limit: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let length = 0; length < limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const read = readSync(file, chunk);
      if (read === 0) break;
      chunks.push(chunk.subarray(0, read));
      length += read;
    }
    return Buffer.concat(chunks);
  } finally {
    closeSync(file);
  }
}
