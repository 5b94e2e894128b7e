import { type Result, fail, ok } from '../core/result.js';
import {
  type Accepts,
  type Doubt,
  type Entry,
  MARKER,
  type WordFile,
  fractionOf,
  oftenRepeat,
  sampleOfLines,
  wordsIn,
} from './entry.js';
import { mentions, roleOf } from './headings.js';

const SECTION = /^\[([^\]]+)\]$|^([^:]+):(.*)$/;
const WITH_CLUE = /^([^:=\t]+?)(?:\s*[:=]|(?<! )\t)\s*(.+)$/;
const QUOTED = /^"([^"]+)"$/;
const WITH_DASH = /^(.+?) [-–—] (.+)$/;
const WITH_BRACKETS = /^([^(]+?) \((.+)\)$/;
const WITH_COUNT = /^(?:[\d.,]+\s+)?(\D+?)(?:\s+[\d.,]+%?)*$/;
/** A longer line is no entry, and patterns would be slow on it. */
const MAX_LINE = 600;

/** An entry on each line, which may be numbered, stand in a section, or have a clue or a count. */
export function readLines(
  lines: readonly Entry[],
  sample: readonly string[],
  accepts: Accepts,
): Result<WordFile> {
  const bare = sample
    .filter((line) => line.length <= MAX_LINE && !categoryOf(line))
    .map((line) => line.replace(MARKER, ''));
  // One such line among plain ones may as well be a phrase.
  const hasDashes =
    fractionOf(bare, (line) => dashed(line) !== null) > 0.5 &&
    !oftenRepeat(bare.map((line) => dashed(line)?.[1] ?? line));
  const hasCounts =
    fractionOf(bare, (line) => !accepts(line) && accepts(WITH_COUNT.exec(line)?.[1] ?? '')) > 0.5;
  const entries: Entry[] = [];
  let firstRun: number | undefined;
  let category: string | undefined;
  const signs = signsOfTitle(lines, sample);
  const hasTitle = signs > 1;
  // Further down a list with no headings, "theme: an idea" is a word and its clue.
  const startsWithHeading = lines.slice(0, hasTitle ? 2 : 1).some(({ text }) => categoryOf(text));
  for (const entry of hasTitle ? lines.slice(1) : lines) {
    const { text: raw, line } = entry;
    if (raw.length > MAX_LINE || !/[\t ,:=\]\d]/.test(raw)) {
      entries.push(category ? { ...entry, category } : entry);
      continue;
    }
    const phrase = QUOTED.exec(raw)?.[1];
    if (phrase) {
      entries.push({ text: phrase, line, category });
      continue;
    }
    const section =
      (startsWithHeading || !WITH_CLUE.test(raw) || raw.startsWith('[')) && categoryOf(raw);
    const unmarked = raw.replace(MARKER, '');
    const text = (hasCounts && WITH_COUNT.exec(unmarked)?.[1]) || unmarked;
    const [, word = text, clue] =
      (hasDashes && dashed(text)) ||
      (WITH_CLUE.test(text) && !accepts(text.replace('\t', ':')) && WITH_CLUE.exec(text)) ||
      WITH_BRACKETS.exec(text) ||
      [];
    const run = category && !clue && wordsInRun(word, accepts);
    if (run && !section) firstRun ??= line;
    if (section) category = section;
    else if (run) entries.push(...run.map((each) => ({ text: each, line, category })));
    else entries.push({ text: word, line, clue, category });
  }
  const file = hasCounts ? ok({ format: 'a frequency list', entries }) : sortOutClues(entries);
  if (!file.ok) return file;
  const whole = entries.find(
    ({ text }) => text.length <= MAX_LINE && text.includes(' ') && dashed(text),
  );
  const doubts: Doubt[] = [];
  if (signs > 0)
    doubts.push([hasTitle ? 'lineIsTitle' : 'lineMayBeTitle', { line: String(lines[0]!.line) }]);
  if (whole) doubts.push(['dashIsInPhrase', { line: String(whole.line) }]);
  if (firstRun) doubts.push(['commasPartWords', { line: String(firstRun) }]);
  const withComma = entries.find(({ text }) => /,\D/.test(text));
  if (withComma) doubts.push(['commaIsInPhrase', { line: String(withComma.line) }]);
  // A frequency list has no capitals, and a list of films has.
  if (hasCounts && fractionOf(bare, (line) => /^\p{Lu}\p{Ll}/u.test(line)) > 0.5)
    doubts.push(['numbersDropped', {}]);
  return ok({ ...file.value, doubts });
}

/** Whether the commas stand within phrases, or between the words of a category, and so make no table. */
export function hasCommasInLines(sample: readonly string[], accepts: Accepts): boolean {
  const lines = sample.filter((line) => line.length <= MAX_LINE && line.includes(','));
  const isPhrase = (line: string): boolean =>
    !/[\t;|"]|,(?! )/.test(line) &&
    [line.split(', ')[0]!, line.split(', ').at(-1)!].every((part) => wordsIn(part) > 1);
  const hasHeader = sample[0]?.split(',').some(roleOf);
  const holds = categoryOf(sample[0] ?? '')
    ? (line: string): boolean =>
        isPhrase(line) || QUOTED.test(line) || wordsInRun(line, accepts) !== undefined
    : isPhrase;
  return !hasHeader && fractionOf(lines, holds) > 0.5;
}

/** `[Birds]`, `Birds:` or `Category: Birds`. */
function categoryOf(line: string): string | undefined {
  const [, bracketed, name = '', rest] = SECTION.exec(line) ?? [];
  return (
    (bracketed ?? (!rest ? name : roleOf(name) === 'category' ? rest : '')).trim() || undefined
  );
}

/** Three or more, as in "otter, heron, mole". Two may be a word and its clue. */
function wordsInRun(line: string, accepts: Accepts): string[] | undefined {
  const words = line
    .split(',')
    .map((word) => word.trim())
    .filter(Boolean);
  const areShort = words.every((word) => accepts(word) && wordsIn(word) <= 2);
  return words.length > 2 && areShort && !accepts(line) ? words : undefined;
}

/** Single signs with dashes between them are a row of pegs. */
function dashed(line: string): RegExpExecArray | null {
  return /^\S( [-–—] \S)+$/.test(line) ? null : WITH_DASH.exec(line);
}

/** In how many ways the first line stands out from the others. */
function signsOfTitle(lines: readonly Entry[], [first = '', ...rest]: readonly string[]): number {
  if (rest.length < 2 || categoryOf(first) || MARKER.test(first)) return 0;
  const isSetOff = (at: number): boolean => lines[at + 1]!.line > lines[at]!.line + 1;
  const differs = (pattern: RegExp): boolean =>
    !pattern.test(first) && rest.every((line) => pattern.test(line));
  const isLower = /^(?!words?$)\p{Ll}/u.test(first);
  // A lower-case line is a title only if it is set off above a numbered list.
  if (isLower && !(isSetOff(0) && differs(MARKER))) return 0;
  return [
    wordsIn(first) < 5 && mentions(first, 'text'),
    roleOf(/^(\p{L}+) ?[:=–-] ?\p{Lu}\p{L}+$/u.exec(first)?.[1] ?? '') === 'text',
    isSetOff(0) && (!isSetOff(1) || differs(MARKER)),
    differs(MARKER),
    differs(/^\p{Ll}/u),
    differs(/[:=(] ?\S| [-–—] /),
  ].filter(Boolean).length;
}

/** What stands before a colon may be no word, but a category or the name of a field. */
function sortOutClues(entries: readonly Entry[]): Result<WordFile> {
  const sample = sampleOfLines(entries);
  const isMostly = (holds: (text: string, clue: string) => boolean): boolean =>
    fractionOf(sample, ({ text, clue }) => clue !== undefined && holds(text, clue)) > 0.5;
  if (sample.length > 1 && isMostly((text) => roleOf(text) !== undefined))
    return fail('has records as in YAML, which cannot be read. Save them as CSV or JSON.');
  if (isMostly((_, clue) => /^([^\s,]+( [^\s,]+)?, ?){2,}[^\s,]+( [^\s,]+)?$/.test(clue)))
    return fail(
      'has lines such as "name: one, two, three", which may be a word and its clue, or a category and its words. Write a category as [Name] with a word on each line below, or use a table headed word,clue.',
    );
  const isCategoryFirst =
    isMostly(() => true) &&
    oftenRepeat(sample.map(({ text }) => text)) &&
    !oftenRepeat(sample.map(({ clue = '' }) => clue)) &&
    !isMostly((_, clue) => clue.includes(' '));
  if (!isCategoryFirst) return ok({ format: 'one entry a line', entries });
  return ok({
    format: 'a category and a word on each line',
    entries: entries.map(({ text, line, clue }) =>
      clue ? { text: clue, line, category: text } : { text, line },
    ),
  });
}
