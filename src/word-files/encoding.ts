import { createRequire } from 'node:module';
import type * as Jschardet from 'jschardet';
import { unicodeOrWestern } from '../core/text-file.js';

const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];
const CYRILLIC_AND_GREEK = ['windows-1251', 'windows-1253'];
/** In fewer bytes, jschardet takes Windows-1252 for Cyrillic or Greek. */
const LEAST_BYTES_TO_TELL = 60;

/** A list may be in another alphabet's code page. jschardet tells which, but is slow to load. */
export function encodingOfList(bytes: Buffer): string {
  const { chardet } = createRequire(import.meta.url)('jschardet') as typeof Jschardet;
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS.concat(
      bytes.length < LEAST_BYTES_TO_TELL ? [] : CYRILLIC_AND_GREEK,
    ),
    maxBytes: bytes.length + 1,
  });
  // It names none for text that starts like another type of file, such as "BMW".
  return encoding ?? unicodeOrWestern(bytes);
}
