import { type Cells, MAX_COLUMNS, fractionOf, isNumber, wordsIn } from './entry.js';
import { mentions, placeOfWord, roleOf } from './headings.js';

export interface Verdict {
  readonly hasHeader: boolean;
  /** If not, the player is told how the first row was read. */
  readonly isSure: boolean;
}

const MAX_HEADING_WORDS = 4;
const isLower = (cell: string): boolean => /^\p{Ll}/u.test(cell);

/** Whether the first row is a header: by the names in it, or by how it differs from the later ones. */
export function judgeHeader(first: Cells, later: readonly Cells[]): Verdict {
  const filled = first.filter(Boolean);
  const [names, word] = [first.filter(roleOf), first[placeOfNamedWord(first) ?? -1]];
  const isShort = filled.every((cell) => wordsIn(cell) <= MAX_HEADING_WORDS);
  if (later.length === 0) return { hasHeader: !!word && names.length > 1, isSure: true };

  const heads = (holds: (cell: string, below: Cells) => boolean): boolean =>
    first.slice(0, MAX_COLUMNS).some((cell, index) => {
      const below = later.map((cells) => cells[index] ?? '');
      return holds(cell, below);
    });
  const headsNumbers = heads((cell, below) => !isNumber(cell) && below.every(isNumber));
  if (word || names.length > 0 || headsNumbers) {
    // A list may well begin with "answer,respuesta" or "word,a unit of language".
    const isNamed =
      names.length > 1 ||
      (isShort &&
        !filled.some((cell) => isLower(cell) && isProse(cell)) &&
        /^(words?$|\P{Ll})/u.test(word ?? names[0] ?? ''));
    return { hasHeader: true, isSure: isNamed || (headsNumbers && !!first[0]) };
  }
  if (!isShort || filled.some(isNumber)) return { hasHeader: false, isSure: true };

  const [wordAt, clueAt] = (['text', 'clue'] as const).map((role) =>
    first.findIndex((cell) => mentions(cell, role)),
  ) as [number, number];
  if (wordAt >= 0 && clueAt >= 0 && wordAt !== clueAt) return { hasHeader: true, isSure: true };
  const areSingle = filled.every((cell) => /^\S+( \d+)?$/.test(cell));
  if (filled.some(isLower)) return { hasHeader: false, isSure: !areSingle || filled.length === 1 };

  const differs = (holds: (cell: string) => boolean): boolean =>
    later.length > 1 && heads((cell, below) => cell !== '' && !holds(cell) && below.every(holds));
  const signs = [
    areSingle,
    wordAt >= 0 || clueAt >= 0,
    wordAt === 0 && wordsIn(first[0]!) > 1,
    differs(isLower),
    differs((cell) => cell.endsWith('.')),
    later.length > 2 && heads((cell, below) => wordsIn(cell) === 1 && below.every(isProse)),
    heads((_, below) => fractionOf(below, isNumber) > 0.5),
  ];
  return { hasHeader: filled.length > 1 && signs.filter(Boolean).length > 1, isSure: false };
}

export function isProse(cell: string): boolean {
  return wordsIn(cell) > 2;
}

/** Beside a sentence, "name" or "state" is a word and no heading. */
export function placeOfNamedWord(first: Cells): number | undefined {
  const place = placeOfWord(first);
  return first.some(isProse) && roleOf(first[place ?? -1] ?? '') !== 'text' ? undefined : place;
}
