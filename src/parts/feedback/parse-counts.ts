import { narrowed } from '../../core/text.js';
import { folded } from '../peg/palette.js';
import type { Counts, Mark } from './scoring.js';

type Labels = (mark: Mark) => readonly string[];

/** Reads `1,2`, `1A2B`, `0`, or the marks by label or initial: `black white`, `BWW`, `1b 2w`. */
export function parseCounts(typed: string, labelsOf: Labels): Counts | undefined {
  const text = folded(narrowed(typed)).trim();
  const numbers = /^(\d+)\s*[,/\s]\s*(\d+)$/.exec(text) ?? /^(\d+)\s*a\s*(\d+)\s*b$/.exec(text);
  if (numbers) return { exact: Number(numbers[1]), partial: Number(numbers[2]) };
  if (text === '0' || labelsOf('none').map(folded).includes(text)) return { exact: 0, partial: 0 };
  const spellings = spellingsOf(labelsOf);
  const words = text.replace(/[\s,]|\band\b/g, '');
  // "Black: 1, White: 2" has its numbers behind, and "1 black 2 white" in front.
  return words.includes(':') || /^\D.*\d$/.test(words)
    ? countMarks(words.replace(/([^\d:]+):?(\d+)/g, '$2$1'), spellings)
    : countMarks(words, spellings);
}

/** Longest first. An initial or a singular serves only if it means one mark alone. */
function spellingsOf(labelsOf: Labels): (readonly [string, keyof Counts])[] {
  const forms = (mark: Mark): string[] =>
    labelsOf(mark)
      .map((label) => folded(label).replace(/\s/g, ''))
      .flatMap((label) => [label, `${label}s`, label.replace(/s$/, ''), [...label][0]!]);
  const own = (mark: keyof Counts, other: Mark): (readonly [string, keyof Counts])[] =>
    forms(mark).flatMap((form) => (form && !forms(other).includes(form) ? [[form, mark]] : []));
  return [...own('exact', 'partial'), ...own('partial', 'exact')].sort(
    ([a], [b]) => b.length - a.length,
  );
}

function countMarks(text: string, spellings: ReturnType<typeof spellingsOf>): Counts | undefined {
  const counts = { exact: 0, partial: 0 };
  for (let rest = text; rest !== '';) {
    const [times] = /^\d*/.exec(rest)!;
    const found = spellings.find(([spelling]) => rest.startsWith(spelling, times.length));
    if (!found) return undefined;
    counts[found[1]] += Number(times || 1);
    rest = rest.slice(times.length + found[0].length);
  }
  return text === '' ? undefined : counts;
}
