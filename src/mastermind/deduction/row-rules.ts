// What the marks of one row prove, given what is known.
import { range, repeated } from '../../core/lists.js';
import type { Code, Row } from '../../parts/code.js';
import { type Mark, unpackCounts, unpackMarks } from '../../parts/feedback/scoring.js';
import type { Board } from '../solver/space.js';
import { type Fact, type Known, countOf, knows, out } from './known.js';
import type { Found } from './reasoning.js';

/** A row as its marks are read. A count that the reply does not give is left out. */
export interface Marked {
  readonly guess: Code;
  readonly exact?: number;
  /** Exact and partial together. */
  readonly total?: number;
  /** Where each peg has its own. */
  readonly marks?: readonly Mark[];
}

export function readMarks({ guess, reply }: Row, scoring: Board['scoring']): Marked {
  if (scoring === 'positions') return { guess, marks: unpackMarks(reply, guess.length) };
  if (scoring !== 'counts') return scoring === 'custom' ? { guess } : { guess, [scoring]: reply };
  const { exact, partial } = unpackCounts(reply, guess.length);
  return { guess, exact, total: exact + partial };
}

type RowRule = (row: Marked, known: Known) => Found[];

export const coloursIn = (code: Code): number[] => [...new Set(code)];
const placesWhere = (code: Code, holds: (colour: number, place: number) => boolean): number[] =>
  range(code.length).filter((place) => holds(code[place]!, place));
const factsAt = (kind: 'is' | 'notAt', guess: Code, places: readonly number[]): Fact[] =>
  places.map((place) => ({ kind, colour: guess[place]!, place }));

const byOwnMark: RowRule = ({ guess, marks }, known) => {
  if (!marks) return [];
  const isNew = (colour: number, place: number): boolean =>
    !knows(known, { kind: 'is', colour, place });
  const exact = placesWhere(
    guess,
    (colour, place) => marks[place] === 'exact' && isNew(colour, place),
  ).slice(0, 2);
  const marked = (colour: number): number =>
    placesWhere(guess, (other, place) => other === colour && marks[place] !== 'none').length;
  const unmarked = coloursIn(guess)
    .filter((colour) => marked(colour) === 0 && known.most[colour]! > 0)
    .slice(0, 2);
  const misplaced = placesWhere(
    guess,
    (colour, place) => marks[place] !== 'exact' && marked(colour) > 0,
  ).map((place): Found => {
    const colour = guess[place]!;
    const [count, pegs] = [marked(colour), countOf(colour, guess)];
    const isPartial = marks[place] === 'partial';
    return {
      phrase: isPartial && count === 1 ? 'stepMarkedPartial' : 'stepMarkedOnce',
      facts: [
        { kind: isPartial ? 'atLeast' : 'atMost', colour, count },
        { kind: 'notAt', colour, place },
      ],
      about: { colours: [colour], numbers: { count, pegs } },
    };
  });
  return [
    {
      phrase: 'stepMarkedExact',
      facts: factsAt('is', guess, exact),
      about: { colours: coloursIn(exact.map((place) => guess[place]!)) },
    },
    ...misplaced,
    { phrase: 'stepUnmarked', facts: unmarked.map(out), about: { colours: unmarked } },
  ];
};

const noMarks: RowRule = ({ guess, total }) =>
  total === 0 ? [{ phrase: 'stepNoMarks', facts: coloursIn(guess).map(out) }] : [];

/** The exact marks are all accounted for, or are all needed. */
const byExactMarks: RowRule = ({ guess, exact }, { places }) => {
  const open = placesWhere(guess, (colour, place) => places[place]!.includes(colour));
  const sure = open.filter((place) => places[place]!.length === 1);
  const numbers = { count: exact! };
  if (exact === open.length)
    return [
      {
        phrase: 'stepExactNeeded',
        facts: factsAt('is', guess, open),
        about: { places: open, numbers },
      },
    ];
  if (exact !== sure.length) return [];
  const facts = factsAt(
    'notAt',
    guess,
    open.filter((place) => !sure.includes(place)),
  );
  return [
    {
      phrase: exact === 0 ? 'stepNoExact' : 'stepExactTaken',
      facts,
      about: { places: sure, numbers },
    },
  ];
};

/** A colour earns as many marks as both the row and the secret have of it. */
const byAllMarks: RowRule = ({ guess, total }, { least, most }) => {
  if (!total) return [];
  const colours = coloursIn(guess);
  const fewest = (colour: number): number => Math.min(countOf(colour, guess), least[colour]!);
  const utmost = (colour: number): number => Math.min(countOf(colour, guess), most[colour]!);
  const earners = (earns: (colour: number) => number, among: number[] = colours): number[] =>
    among.flatMap((colour) => repeated(colour, earns(colour)));
  const atMost = (colour: number, count: number): Fact[] =>
    count < countOf(colour, guess) ? [{ kind: 'atMost', colour, count }] : [];

  if (earners(fewest).length === total)
    return [
      {
        phrase: 'stepMarksTaken',
        facts: colours.flatMap((colour) => atMost(colour, fewest(colour))),
        about: { colours: earners(fewest), numbers: { count: total } },
      },
    ];
  if (earners(utmost).length === total)
    return [
      {
        phrase: total === guess.length ? 'stepAllMarked' : 'stepMarksNeeded',
        facts: colours.map((colour) => ({ kind: 'atLeast', colour, count: utmost(colour) })),
        about: { colours: earners(utmost), numbers: { count: total } },
      },
    ];
  return colours.flatMap((colour): Found[] => {
    const others = colours.filter((other) => other !== colour);
    const [taken, possible] = [earners(fewest, others), earners(utmost, others)];
    const numbers = {
      count: total,
      most: possible.length,
      taken: taken.length,
      pegs: countOf(colour, guess),
    };
    return [
      {
        phrase: possible.length > 0 ? 'stepOthersFallShort' : 'stepMarksNeeded',
        facts: [{ kind: 'atLeast', colour, count: total - possible.length }],
        about: { colours: [colour], numbers },
      },
      {
        phrase: taken.length > 0 ? 'stepMarksPartlyTaken' : 'stepTooFewMarks',
        facts: atMost(colour, total - taken.length),
        about: { colours: taken.length > 0 ? taken : [colour], numbers },
      },
    ];
  });
};

/** With no partial marks, a colour of the row is in its own places, or in all of those and more. */
const noPartialMarks: RowRule = ({ guess, exact, total }, known) => {
  if (!exact || exact !== total) return [];
  return coloursIn(guess).flatMap((colour): Found[] => {
    const own = placesWhere(guess, (other) => other === colour);
    const open = own.filter((place) => known.places[place]!.includes(colour));
    const about = { colours: [colour] };
    const elsewhere = placesWhere(guess, (other) => other !== colour).map((place): Fact => ({
      kind: 'notAt',
      colour,
      place,
    }));
    const cannotBeUsedUp =
      own.length > exact || open.length < own.length || known.most[colour]! <= own.length;
    return [
      ...(known.least[colour]! > 0 && open.length === 1
        ? [{ phrase: 'stepNoPartialButIn', facts: factsAt('is', guess, open), about } as const]
        : []),
      ...(cannotBeUsedUp
        ? [
            {
              phrase: 'stepNoPartial',
              facts: open.length === 0 ? [out(colour)] : elsewhere,
              about,
            } as const,
          ]
        : []),
    ];
  });
};

/** The easiest first. */
export const ROW_RULES: readonly RowRule[] = [
  byOwnMark,
  noMarks,
  byExactMarks,
  byAllMarks,
  noPartialMarks,
];
