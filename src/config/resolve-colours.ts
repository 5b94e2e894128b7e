import { graphemes, printable, quoted } from '../core/text.js';
import { type ColourEntry, firstColours, folded, withKeys } from '../parts/peg/palette.js';
import { BLANK, type Colour } from '../parts/rules.js';
import type { FullSettings } from './config.js';
import type { Problem } from './yaml/problem.js';

const SPELLINGS = ['name', 'key', 'symbol'] as const;

/** Gives each colour its key, and adds to `problems` whatever could not be typed or told apart. */
export function resolveColours(
  { colours: setting, blanks }: FullSettings,
  problems: Problem[],
): Colour[] {
  const entries = typeof setting === 'number' ? firstColours(setting) : setting.map(tidyEntry);
  // The built-in palette is known to be sound, and checking 26 colours slows the start.
  (typeof setting === 'number' ? [] : entries).forEach((entry, index) => {
    for (const field of SPELLINGS) {
      const message = checkSpelling(entry, field) ?? findClash(entries, index, field);
      if (!message) continue;
      problems.push({ path: ['colours', index, field], message });
      break;
    }
  });
  if (!blanks) return withKeys(entries);
  const clash =
    findClash([...entries, BLANK], entries.length, 'name') ??
    findClash([...entries, BLANK], entries.length, 'key');
  if (clash) problems.push({ path: ['blanks'], message: clash, related: [['colours']] });
  return [...withKeys(entries), BLANK];
}

function tidyEntry(given: string | ColourEntry): ColourEntry {
  const { name, key, hex, symbol, image } =
    typeof given === 'object' ? given : ({ name: given } as ColourEntry);
  const tidy = (text: string): string => String(text).normalize().replace(/\s+/g, ' ').trim();
  const digits = hex?.replace('#', '').toLowerCase();
  return {
    name: tidy(name),
    ...(key !== undefined && { key: tidy(key) }),
    ...(digits && { hex: `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` }),
    ...(symbol !== undefined && { symbol: tidy(symbol) }),
    ...(image && { image }),
  };
}

function checkSpelling(entry: ColourEntry, field: (typeof SPELLINGS)[number]): string | undefined {
  const text = entry[field];
  if (text === undefined) return undefined;
  const subject = `The ${field} ${quoted(text)}`;
  if (text === '') return `A colour's ${field} may not be blank.`;
  if (text.includes(',')) return `${subject} has a comma, which separates pegs. Leave it out.`;
  if (field === 'name') return undefined;
  if (graphemes(text).length > 1 || printable(text) !== text)
    return `${subject} must be one character.`;
  return field === 'key' && text === '/' ? `${subject} starts a command. Pick another.` : undefined;
}

function findClash(
  entries: readonly ColourEntry[],
  index: number,
  field: (typeof SPELLINGS)[number],
): string | undefined {
  const { name, [field]: text } = entries[index]!;
  if (text === undefined) return undefined;
  const rival = entries
    .slice(0, index)
    .find((other) => SPELLINGS.some((spelling) => folded(other[spelling] ?? '') === folded(text)));
  if (!rival) return undefined;
  return `The colours ${quoted(rival.name)} and ${quoted(name)} are both typed as ${quoted(text)}, whatever the case. Change one ${field}.`;
}
