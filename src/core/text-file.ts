import { closeSync, openSync, readSync } from 'node:fs';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { reasonOf } from './errors.js';
import { type Result, fail, ok } from './result.js';

const KB = 1024;
const CHUNK_BYTES = 16 * KB;
/** Given more single-byte encodings, jschardet takes short Windows-1252 files for those. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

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
  const decoded = decode(bytes, maxBytes);
  if (!decoded) {
    return fail(
      `${path} is not plain text, or starts like a file of another type. Save it as UTF-8 text with an empty first line.`,
    );
  }
  if (decoded.text.includes('\0')) {
    return fail(`${path} is not plain text. Save it as UTF-8 text.`);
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

/** Nothing, if jschardet takes the bytes for binary. Without `maxBytes` it judges only the first 200 KB. */
function decode(bytes: Buffer, maxBytes: number): Decoded | undefined {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes });
  if (!encoding) return undefined;
  const text = iconv.decode(bytes, encoding);
  return { text, legacyEncoding: /^(utf|ascii)/i.test(encoding) ? undefined : encoding };
}
