// Where no usual reason applies: keep the codes that fit what is known and a few rows, and see what
// they have in common. This needs no knowledge of the replies, and so serves any Feedback.
import type { Code } from '../../parts/code.js';
import { type Fact, type Known, commonTo, factsBetween, isTrueOf } from './known.js';
import type { Reasoning } from './reasoning.js';

/** Pairs are looked for among so many rows. */
const MAX_ROWS_PAIRED = 12;

/** A secret that the rules allow, and the rows that it does not fit. */
export interface Suspect {
  readonly code: Code;
  readonly misses: readonly number[];
}

/** The fewest rows that tell something new. `isWorthSaying` leaves facts out. */
export function reasoningByTrial(
  suspects: readonly Suspect[],
  known: Known,
  isWorthSaying: (fact: Fact) => boolean,
): Pick<Reasoning, 'rows' | 'facts' | 'bridge'> | undefined {
  const fitting = suspects.filter(({ misses }) => misses.length === 0).map(({ code }) => code);
  if (fitting.length === 0) return undefined;
  const proved = commonTo(fitting, known.places.length, known.least.length);
  const facts = [...factsBetween(known, proved), ...placeFacts(known, proved)].filter(
    isWorthSaying,
  );

  const options = facts.map((fact) => {
    const against = suspects.filter(({ code }) => !isTrueOf(code, fact));
    const rows = fewestRowsAgainst(against);
    return { rows, facts: [fact], against };
  });
  const fewest = Math.min(...options.map(({ rows }) => rows.length));
  const easiest = options.filter(({ rows }) => rows.length === fewest);
  for (const { against, ...option } of fewest === 2 ? easiest : []) {
    const bridge = findBridge(against, option.rows, known);
    if (bridge) return { ...option, bridge };
  }
  // A colour in one place is the easiest thing to suppose and then see fail.
  const { rows, facts: chosen } =
    easiest.find((option) => option.facts[0]!.kind === 'notAt') ?? easiest[0] ?? {};
  return rows && chosen && { rows, facts: chosen };
}

/** One fact that the suspects who fit one row share, and with which none fits the other. */
function findBridge(
  against: readonly Suspect[],
  rows: readonly number[],
  known: Known,
): Reasoning['bridge'] {
  const sharedBy = (suspects: readonly Suspect[]): Known =>
    commonTo(
      suspects.map(({ code }) => code),
      known.places.length,
      known.least.length,
    );
  for (const [first, second] of [rows, rows.toReversed()] as [number, number][]) {
    const forced = factsBetween(
      sharedBy(against),
      sharedBy(against.filter(({ misses }) => !misses.includes(first))),
    );
    const fact = forced.find((each) =>
      against.every(({ code, misses }) => misses.includes(second) || !isTrueOf(code, each)),
    );
    if (fact) return { first, facts: [fact], second };
  }
  return undefined;
}

/** Also those that a more telling fact would include, since they may need fewer rows. */
function placeFacts(known: Known, proved: Known): Fact[] {
  return known.places.flatMap((open, place) =>
    open
      .filter((colour) => !proved.places[place]!.includes(colour))
      .map((colour): Fact => ({ kind: 'notAt', colour, place })),
  );
}

/** Rows of which each of these suspects misses at least one. */
export function fewestRowsAgainst(suspects: readonly Suspect[]): number[] {
  const suffice = (rows: readonly number[]): boolean =>
    suspects.every(({ misses }) => rows.some((row) => misses.includes(row)));
  const all = [...new Set(suspects.flatMap(({ misses }) => misses))].sort((a, b) => a - b);
  const paired = all.slice(0, MAX_ROWS_PAIRED);
  const few = [
    ...all.map((row) => [row]),
    ...paired.flatMap((row, at) => paired.slice(at + 1).map((other) => [row, other])),
  ];
  const withoutSpare = (kept: number[], row: number): number[] => {
    const fewer = kept.filter((other) => other !== row);
    return suffice(fewer) ? fewer : kept;
  };
  return few.find(suffice) ?? all.reduce(withoutSpare, all);
}
