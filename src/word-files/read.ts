import { extname } from 'node:path';
import { type Result, fail, ok } from '../core/result.js';
import { decodeFile } from '../core/text-file.js';
import {
  type Accepts,
  type Entry,
  MAX_BYTES,
  type WordFile,
  fractionOf,
  sampleOfLines,
} from './entry.js';
import { placeOfWord, roleOf } from './headings.js';
import { readHunspell } from './hunspell.js';
import { readJson } from './json.js';
import { hasCommasInLines, readLines } from './lines.js';
import { findSeparator, readTable } from './table.js';

/** No word or phrase that can be played is longer. */
const LONG_LINE = 60;

const GAPS = /(?<=\S) {2,}/g;

/** Left over when a list is copied from a chat or from Markdown. */
const CODE_FENCE = /^```.*/gm;

/** Reads a list of words or codes in any usual format, and says which it was. */
export function readWordFile(path: string, accepts: Accepts): Result<WordFile> {
  if (/\.(xls[xm]?|ods|numbers)$/i.test(path))
    return fail(`${path} is a spreadsheet. Save it as CSV.`);
  const decoded = decodeFile(path, MAX_BYTES);
  if (!decoded.ok) return decoded;
  const { text, legacyEncoding } = decoded.value;
  const refusal = unreadableFormat(text);
  if (refusal) return fail(`${path} ${refusal}`);
  const file = readText(text.replace(CODE_FENCE, ''), path, !legacyEncoding, accepts);
  if (!file.ok) return fail(`${path} ${file.error}`);
  if (!legacyEncoding) return file;
  return ok({
    ...file.value,
    format: `${file.value.format}, in ${legacyEncoding}`,
    legacyEncoding,
  });
}

function readText(
  text: string,
  path: string,
  isUnicode: boolean,
  accepts: Accepts,
): Result<WordFile> {
  const extension = extname(path).toLowerCase();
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
  )
    return readHunspell(lines.slice(1), path, isUnicode);

  if (hasCommasInLines(sample, accepts)) return readLines(lines, sample, accepts);
  const separator =
    findSeparator(sample, accepts) ??
    (isMostly((line) => /^".*"$/.test(line)) || (isSheet && isHeading(sample[0] ?? '', accepts))
      ? ','
      : undefined);
  if (separator) return readTable(text, separator, accepts);
  if (isAligned(sample, accepts)) return readTable(text.replace(GAPS, '\t'), '\t', accepts);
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
  return readLines(lines, sample, accepts);
}

/** Above a single column, a heading such as "name" may as well be the first word. */
function isHeading(line: string, accepts: Accepts): boolean {
  return roleOf(line) === 'text' || (placeOfWord([line]) === 0 && !accepts(line));
}

/** Columns that are lined up with spaces. Two spaces in a phrase are only a slip. */
function isAligned(sample: readonly string[], accepts: Accepts): boolean {
  const starts = sample.flatMap((line) => {
    const [, first, gap] = /^([^\d:=]{0,60}?\p{L})( {2,})\p{L}/u.exec(line) ?? [];
    // The pegs of one row may stand apart too.
    if (!first || !gap || accepts(line.replace(GAPS, ','))) return [];
    return [{ gap: gap.length, column: first.length + gap.length }];
  });
  return (
    starts.length > Math.max(1, sample.length / 2) &&
    starts.some(({ gap }) => gap > 2) &&
    starts.every(({ gap, column }) => gap > 2 || column === starts[0]!.column)
  );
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

/** Why a file would be read as nonsense, in words that follow the file's name. */
function unreadableFormat(text: string): string | undefined {
  const start = text.slice(0, 20_000);
  if (/^\s*<[?!a-z]/i.test(start)) {
    const format = start.includes('<kvtml') ? "KHangMan's kvtml" : 'XML or HTML';
    return `is ${format}, which cannot be read. Save the words as CSV, or one on each line.`;
  }
  if (start.startsWith('{\\rtf')) return 'is rich text (RTF). Save it as plain text.';
  if (/^[\w ]{1,60}=\s*[[({]\s*['"]/.test(start))
    return 'is program code. Keep only its list, in double quotes as in JSON, or one word on each line.';
  return undefined;
}
