import { narrowed } from '../../core/text.js';
import { folded } from '../peg/palette.js';
import { MARKS_BEST_FIRST, type Mark } from './scoring.js';

/** The signs for exact, partial and none. */
type Notation = readonly [exact: string, partial: string, none: string];

const NO_MARK = '.-_·';
const OWN: Notation = ['x', 'o', NO_MARK];
/** As players of word games type and paste them. There, b, w and x all stand for a grey tile. */
const WORD_GAMES: readonly Notation[] = [
  ['g', 'y', `${NO_MARK}bwx`],
  ['2', '1', '0'],
  ['🟩🟧', '🟨🟦', '⬛⬜'],
];

const spelled = (text: string): string => folded(text).replaceAll('gray', 'grey');

/** Reads a sign or a label for each peg, in the first notation that has all of its signs. */
export function parseMarks(
  typed: string,
  labels: Readonly<Record<Mark, string>>,
): Mark[] | undefined {
  const text = spelled(narrowed(typed)).trim();
  const names = [labels.exact, labels.partial, labels.none].map(spelled);
  const words = text.split(/[\s,]+/);
  if (words.every((word) => word === '-' || names.includes(word)))
    return words.map((word) => MARKS_BEST_FIRST[names.indexOf(word)] ?? 'none');

  const [exact, partial] = names.map((name) => [...name][0]!);
  const initials: Notation[] = exact === partial ? [] : [[exact!, partial!, NO_MARK]];
  const signs = [...words.join('')];
  const notation = [OWN, ...initials, ...WORD_GAMES].find((known) =>
    signs.every((sign) => known.join('').includes(sign)),
  );
  return (
    notation &&
    signs.map((sign) => MARKS_BEST_FIRST[notation.findIndex((each) => each.includes(sign))]!)
  );
}
