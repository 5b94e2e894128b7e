import { type Accepts, type Entry, type WordFile, fractionOf } from './entry.js';

const MARKER = /^([-*•]|\d+[.)])\s+/;
const SECTION = /^\[([^\]]+)\]$|^([^:]+):$/;
const WITH_CLUE = /^([^:=\t]+?)(?:\s*[:=]|(?<! )\t)\s*(.+)$/;
const WITH_DASH = /^(.+?) [-–—] (.+)$/;
const WITH_COUNT = /^(?:[\d.,]+\s+)?(\D+?)(?:\s+[\d.,]+%?)*$/;
/** A longer line is no entry, and patterns would be slow on it. */
const MAX_LINE = 600;

/** An entry on each line, which may be numbered, stand in a section, or have a clue or a count. */
export function readLines(
  lines: readonly Entry[],
  sample: readonly string[],
  accepts: Accepts,
): WordFile {
  const bare = sample
    .filter((line) => line.length <= MAX_LINE && !SECTION.test(line))
    .map((line) => line.replace(MARKER, ''));
  // One such line among plain ones is more likely a phrase, or a slip.
  const hasDashes =
    fractionOf(bare, (line) => WITH_DASH.test(line) && !/^\S( [-–—] \S)+$/.test(line)) > 0.5;
  const hasCounts =
    fractionOf(bare, (line) => !accepts(line) && accepts(WITH_COUNT.exec(line)?.[1] ?? '')) > 0.5;
  const entries: Entry[] = [];
  let category: string | undefined;
  for (const entry of lines) {
    const { text: raw, line } = entry;
    if (raw.length > MAX_LINE || !/[\t :=\]]/.test(raw)) {
      entries.push(category ? { ...entry, category } : entry);
      continue;
    }
    const section = SECTION.exec(raw);
    const text = raw.replace(MARKER, '');
    const [, word = text, clue] =
      (hasCounts && WITH_COUNT.exec(text)) ||
      (hasDashes && WITH_DASH.exec(text)) ||
      (WITH_CLUE.test(text) && !accepts(text.replace('\t', ':')) && WITH_CLUE.exec(text)) ||
      [];
    if (section) category = (section[1] ?? section[2])!.trim();
    else entries.push({ text: word, line, clue, category });
  }
  return { format: hasCounts ? 'a frequency list' : 'one entry a line', entries };
}
