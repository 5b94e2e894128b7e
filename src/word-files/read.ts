import { extname } from 'node:path';
import { type Result, fail, ok } from '../core/result.js';
import { readTextFile } from '../core/text-file.js';
import {
  type Accepts,
  type Entry,
  type WordFile,
  fractionOf,
  roleOf,
  sampleOfLines,
} from './entry.js';
import { readJson } from './json.js';
import { readLines } from './lines.js';
import { findSeparator, readTable } from './table.js';
const MAX_BYTES = 32 * 1024 * 1024;
/** No word or phrase that can be played is longer. */
const LONG_LINE = 60;

/** Left over when a list is copied from a chat or from Markdown. */
const CODE_FENCE = /^```.*/gm;

/** Reads a list of words or codes in any usual format, and says which it was. */
export function readWordFile(path: string, accepts: Accepts): Result<WordFile> {
  const text = readTextFile(path, MAX_BYTES);
  const file = text.ok
    ? readText(text.value.replace(CODE_FENCE, ''), extname(path).toLowerCase(), accepts)
    : text;
  return file.ok || !text.ok ? file : fail(`${path} ${file.error}`);
}

function readText(text: string, extension: string, accepts: Accepts): Result<WordFile> {
  const refusal = unreadableFormat(text);
  if (refusal) return fail(refusal);
  if (extension === '.json' || /^\s*(\{\s*"|\[\s*["{[\]])/.test(text))
    return readJson(text, accepts);

  const lines = contentLines(text);
  const sample = sampleOfLines(lines).map((line) => line.text);
  const isMostly = (holds: (line: string) => boolean): boolean => fractionOf(sample, holds) > 0.5;
  const isSheet = extension === '.csv' || extension === '.tsv';
  if (
    /^\d+$/.test(sample[0] ?? '') &&
    (extension === '.dic' || !accepts(sample[0]!)) &&
    (extension === '.dic' || sample.some((line) => /^\S+\/\w/.test(line)))
  ) {
    const entries = lines
      .slice(1)
      .map(({ text, line }) => ({ text: text.replace(/(\/|\s+\w\w:|\t).*/, ''), line }));
    return ok({ format: 'a hunspell dictionary', entries });
  }

  const separator =
    findSeparator(sample, accepts) ??
    (isMostly((line) => /^".*"$/.test(line)) || (isSheet && roleOf(sample[0] ?? ''))
      ? ','
      : undefined);
  if (separator) return readTable(text, separator, accepts);
  if (
    isMostly(
      (line) => line.length > LONG_LINE && !accepts(line) && line.split(/\s+/, 9).every(accepts),
    )
  ) {
    const entries = lines.flatMap(({ text, line }) =>
      text.split(/\s+/).map((word) => ({ text: word, line })),
    );
    return ok({ format: 'words with spaces between them', entries });
  }
  return ok(readLines(lines, sample, accepts));
}

function contentLines(text: string): Entry[] {
  const lines: Entry[] = [];
  text.split('\n').forEach((raw, index) => {
    const line = raw.trim();
    if (line !== '' && !line.startsWith('#') && !line.startsWith('//'))
      lines.push({ text: line, line: index + 1 });
  });
  return lines;
}

function unreadableFormat(text: string): string | undefined {
  const start = text.slice(0, 20_000);
  if (/^\s*<[?!a-z]/i.test(start)) {
    const format = start.includes('<kvtml') ? "KHangMan's kvtml" : 'XML or HTML';
    return `is ${format}, which cannot be read. Save the words as CSV, or one on each line.`;
  }
  if (start.startsWith('{\\rtf')) return 'is rich text (RTF). Save it as plain text.';
  // Bytes that are not UTF-8 are read as Latin-1, where another alphabet turns into runs of accents.
  const count = (pattern: RegExp): number => start.match(pattern)?.join('').length ?? 0;
  if (
    2 * count(/[À-ÿ]{3,}/g) > count(/[A-Za-zÀ-ÿ]+/g) ||
    1.25 * count(/[À-ÿ]{3,}/g) > Math.max(20, count(/[À-ÿ]+/g))
  )
    return 'seems to be in Windows-1251 or another old encoding of a non-Latin alphabet. Save it as UTF-8.';
  return undefined;
}
