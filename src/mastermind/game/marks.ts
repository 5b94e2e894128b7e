// How both front ends show marks, notes, counts and the maker's task.
import { range } from '../../core/lists.js';
import type { ExtraMark } from '../../parts/feedback/feedback.js';
import { MARKS_BEST_FIRST, type Mark } from '../../parts/feedback/scoring.js';
import type { Wording } from '../../wording/wording.js';
import { type Fact, type Known, out } from '../deduction/known.js';
import type { Remaining } from '../solver/coach.js';
import type { BoardInfo, MastermindView, Notes, RowView } from './view.js';

export type Note = 'crossed' | 'certain';

const GREY = '#686d75';

/** A row's marks, with those of a Feedback's own kinds in the holes that the others leave. */
export function allMarksOf({
  marks = [],
  extraMarks = [],
}: Pick<RowView, 'marks' | 'extraMarks'>): (Mark | ExtraMark)[] {
  const left = [...extraMarks];
  return [...marks.map((mark) => (mark === 'none' ? (left.shift() ?? mark) : mark)), ...left];
}

/** A peg with no shade or picture of its own takes that of its mark, as a tile. */
export function hasTiles({ marks, faces }: BoardInfo): boolean {
  return marks === 'on pegs' && faces.every(({ hex, image }) => !hex && !image);
}

export function shadeOfTile(
  mark: Mark,
  { markShades: { exact = '#2fa44f', partial = '#f7d32e' } }: BoardInfo,
): string {
  return { exact, partial, none: GREY }[mark];
}

/** The best mark that a tile has had in this round, if it has been played. */
export function bestMarkOf(colour: number, { rows, table }: MastermindView): Mark | undefined {
  if (!hasTiles(table)) return undefined;
  const given = rows.flatMap(({ code, marks = [] }) =>
    marks.filter((_, place) => code[place] === colour),
  );
  return MARKS_BEST_FIRST.find((mark) => given.includes(mark));
}

export function noteOf(colour: number, notes: Notes): Note | undefined {
  return (['crossed', 'certain'] as const).find((note) => notes[note].includes(colour));
}

/** The grid of colours by places is shown for palettes of up to this many. */
const MAX_COLOURS_IN_GRID = 10;

export function hasGrid({ faces }: BoardInfo): boolean {
  return faces.length <= MAX_COLOURS_IN_GRID;
}

/** The colours that the notes leave for a place. */
export function openColours({ crossed, notAt }: Notes, place: number, colours: number): number[] {
  return range(colours).filter(
    (colour) => !crossed.includes(colour) && !notAt?.[place]?.includes(colour),
  );
}

export function factsInNotes({ crossed, certain, notAt = [] }: Notes): Fact[] {
  return [
    ...crossed.map(out),
    ...certain.map((colour): Fact => ({ kind: 'atLeast', colour, count: 1 })),
    ...notAt.flatMap((colours, place) =>
      colours.map((colour): Fact => ({ kind: 'notAt', colour, place })),
    ),
  ];
}

/** What is known after a step, in the form of notes. */
export function asNotes({ places, least, most }: Known): Notes {
  const colours = range(least.length);
  return {
    crossed: colours.filter((colour) => most[colour] === 0),
    certain: colours.filter((colour) => least[colour]! > 0),
    notAt: places.map((open) => colours.filter((colour) => !open.includes(colour))),
    counting: false,
  };
}

/** The further kinds of mark that have turned up, for the key. */
export function extraKindsIn(rows: readonly RowView[]): ExtraMark[] {
  return [
    ...new Map(
      rows.flatMap(({ extraMarks = [] }) => extraMarks).map((mark) => [mark.label, mark]),
    ).values(),
  ];
}

export function describeRemaining(
  { remaining: count, estimated }: Remaining,
  wording: Wording,
): string {
  return wording.say(estimated ? 'aboutPossible' : 'possible', { count });
}

/** What the person who sets the secret is told. */
export function describeSetting({ seats, names }: MastermindView, wording: Wording): string {
  const key = seats.breaker === 'human' ? 'pegsStayCovered' : 'computerWillBreak';
  return wording.say(key, { name: names.maker });
}
