// The usual reasons that a person gives. They rest on what the built-in marks mean, so a Feedback
// that scores in its own way gets none of them, and is explained by trying its codes.
import { range, repeated, sum } from '../../core/lists.js';
import type { Code } from '../../parts/code.js';
import type { PhraseKey } from '../../wording/keys.js';
import { type Fact, type Known, countOf, knows, placesOf } from './known.js';
import type { Found, Reasoning } from './reasoning.js';
import { type Marked, ROW_RULES, coloursIn } from './row-rules.js';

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
