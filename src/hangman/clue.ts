import { range } from '../core/lists.js';
import { isGap } from './letters.js';
import type { WordList } from './word-list.js';

const BLANK = '___';
/** A shorter word turns up by chance inside others, as "ant" does in "important". */
const DISTINCTIVE_LENGTH = 4;

/** The word's clue, with the word blanked in it, also as "Badgers" or without its accents. */
export function clueFor(list: WordList, word: string): string | undefined {
  const clue = list.clueOf?.(word);
  const parts = piecesOf(word)
    .filter((piece) => !isGap(piece))
    .map(bare);
  const telling =
    parts.length === 1 ? parts : parts.filter(({ length }) => length >= DISTINCTIVE_LENGTH);
  const givesAway = (piece: string): boolean =>
    telling.some((part) => {
      // A script without capitals may have no spaces either.
      if (part.length >= DISTINCTIVE_LENGTH || !/\p{LC}/u.test(part)) return piece.includes(part);
      return part.length > 2 ? piece.startsWith(part) : piece === part;
    });
  if (!clue) return undefined;

  const pieces = piecesOf(clue);
  const words = range(pieces.length).filter((at) => !isGap(pieces[at]!));
  const hidden = new Set(words.filter((at) => givesAway(bare(pieces[at]!))));
  // A phrase of short words is blanked where it stands whole.
  for (const start of words.keys()) {
    const run = words.slice(start, start + parts.length);
    if (run.map((at) => bare(pieces[at]!)).join() === parts.join())
      run.forEach((at) => hidden.add(at));
  }
  const blanked = (piece: string): string =>
    /\p{LC}/u.test(piece)
      ? BLANK
      : telling.reduce((text, part) => bare(text).replaceAll(part, BLANK).normalize(), piece);
  return pieces.map((piece, at) => (hidden.has(at) ? blanked(piece) : piece)).join('');
}

/** Runs of letters, and what stands between them. */
function piecesOf(text: string): string[] {
  return text.split(/([\p{L}\p{M}]+)/u).filter(Boolean);
}

function bare(text: string): string {
  return text
    .normalize('NFD')
    .replace(/(?<=\p{LC})\p{M}+/gu, '')
    .toUpperCase();
}
