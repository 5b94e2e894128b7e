// The usual reasons that a person gives. They rest on what the built-in marks mean, so a Feedback
// that scores in its own way gets none of them, and is explained by trying its codes.
import { range, repeated, sum } from '../../core/lists.js';
import type { Code, Row } from '../../parts/code.js';
import { type Mark, unpackCounts, unpackMarks } from '../../parts/feedback/scoring.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Board } from '../solver/space.js';
import { type Fact, type Known, countOf, knows, out, placesOf } from './known.js';

/** Some facts, and why they hold. */
export interface Reasoning {
  /** Indices, in order. None if it follows from what is known alone. */
  readonly rows: readonly number[];
  readonly facts: readonly Fact[];
  readonly phrase: PhraseKey;
  /** For two rows and a supposition: what the first row would then force, which the second cannot have. */
  readonly bridge?: {
    readonly first: number;
    readonly facts: readonly Fact[];
    readonly second: number;
  };
  /** What the phrase names beside its rows and facts. */
  readonly about?: {
    readonly colours?: readonly number[];
    readonly places?: readonly number[];
    readonly numbers?: Readonly<Record<string, number>>;
    readonly colourLists?: Readonly<Record<string, readonly number[]>>;
  };
}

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

type Found = Omit<Reasoning, 'rows'>;
type RowRule = (row: Marked, known: Known) => Found[];

const coloursIn = (code: Code): number[] => [...new Set(code)];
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

/** From what is known alone. */
function byCounting(known: Known): Found[] {
  const { places, least, most } = known;
  const colours = range(least.length);
  const count = places.length;
  const byColour = colours.flatMap((colour): Found[] => {
    const { open, sure } = placesOf(colour, known);
    const rest = sum(most) - most[colour]!;
    const about = { colours: [colour], places: sure, numbers: { count, most: rest } };
    const at = (kind: 'is' | 'notAt'): Fact[] =>
      open.filter((place) => !sure.includes(place)).map((place) => ({ kind, colour, place }));
    if (least[colour] === open.length)
      return [{ phrase: 'stepOnlyPlaces', facts: at('is'), about }];
    if (most[colour] === sure.length) return [{ phrase: 'stepUsedUp', facts: at('notAt'), about }];
    return [
      {
        phrase: 'stepRestFallsShort',
        facts: [{ kind: 'atLeast', colour, count: count - rest }],
        about,
      },
    ];
  });
  if (sum(least) < count) return byColour;
  const facts = colours.map((colour): Fact => ({ kind: 'atMost', colour, count: least[colour]! }));
  return [
    ...byColour,
    {
      phrase: 'stepAllFound',
      facts,
      about: {
        colours: colours.flatMap((colour) => repeated(colour, least[colour]!)),
        numbers: { count },
      },
    },
  ];
}

/** If one row swaps some pegs of another for as many marks more, each new peg earned one and no old one did. */
function byComparing(rows: readonly Marked[]): Reasoning[] {
  const surplus = (one: Code, other: Code): number[] =>
    coloursIn(one).flatMap((colour) =>
      repeated(colour, countOf(colour, one) - countOf(colour, other)),
    );
  return rows.flatMap((row, index) =>
    rows.flatMap((other, otherIndex): Reasoning[] => {
      const count = (row.total ?? 0) - (other.total ?? 0);
      const gained = count > 0 ? surplus(row.guess, other.guess) : [];
      if (count <= 0 || gained.length !== count) return [];
      const lost = surplus(other.guess, row.guess);
      const facts: Fact[] = [
        ...coloursIn(gained).map(
          (colour) => ({ kind: 'atLeast', colour, count: countOf(colour, row.guess) }) as const,
        ),
        ...coloursIn(lost).map(
          (colour) => ({ kind: 'atMost', colour, count: countOf(colour, row.guess) }) as const,
        ),
      ];
      const about = {
        numbers: { count, row: index + 1, other: otherIndex + 1 },
        colourLists: { gained, lost },
      };
      return [
        { rows: [index, otherIndex].sort((a, b) => a - b), phrase: 'stepRowsDiffer', facts, about },
      ];
    }),
  );
}

/** The easiest first. */
const ROW_RULES: readonly RowRule[] = [
  byOwnMark,
  noMarks,
  byExactMarks,
  byAllMarks,
  noPartialMarks,
];
/** These say all their facts in one, such as "nowhere else". */
const SWEEPING: readonly PhraseKey[] = ['stepUsedUp', 'stepAllFound'];

/** The easiest of the usual reasons that tells something new. */
export function usualReasoning(rows: readonly Marked[], known: Known): Reasoning | undefined {
  const sources: (() => Reasoning[])[] = [
    () =>
      byCounting(known)
        .filter(({ phrase }) => phrase === 'stepOnlyPlaces' || phrase === 'stepAllFound')
        .map((found) => ({ ...found, rows: [] })),
    ...ROW_RULES.map(
      (rule) => () =>
        rows.flatMap((row, index) =>
          rule(row, known).map((found) => ({ ...found, rows: [index] })),
        ),
    ),
    () => byCounting(known).map((found) => ({ ...found, rows: [] })),
    () => byComparing(rows),
  ];
  for (const source of sources) {
    for (const reasoning of source()) {
      const facts = reasoning.facts.filter((fact) => !knows(known, fact));
      if (facts.length > 0)
        return {
          ...reasoning,
          facts: SWEEPING.includes(reasoning.phrase) ? facts : firstTwoColours(facts),
        };
    }
  }
  return undefined;
}

/** "Blue is not in place 1 or 2" is read as one fact. */
function firstTwoColours(facts: readonly Fact[]): Fact[] {
  const colours = coloursIn(facts.map(({ colour }) => colour)).slice(0, 2);
  const kept = colours.flatMap((each) => facts.filter(({ colour }) => colour === each));
  return kept[0]!.kind === 'is' ? kept.slice(0, 2) : kept;
}
