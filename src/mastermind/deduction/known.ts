import { range, repeated } from '../../core/lists.js';
import { type Code, sameCode } from '../../parts/code.js';

/** One thing that is true of the secret. Places and colours are indices. */
export type Fact =
  | { readonly kind: 'is' | 'notAt'; readonly colour: number; readonly place: number }
  | { readonly kind: 'atLeast' | 'atMost'; readonly colour: number; readonly count: number };

/** What a person knows of the secret. It never changes in place. */
export interface Known {
  /** The colours that each place may still hold. */
  readonly places: readonly (readonly number[])[];
  /** For each colour, the least and the most pegs of it. */
  readonly least: readonly number[];
  readonly most: readonly number[];
}

export function nothingKnown(pegs: number, colours: number, hasRepeats: boolean): Known {
  return {
    places: repeated(range(colours), pegs),
    least: repeated(0, colours),
    most: repeated(hasRepeats ? pegs : 1, colours),
  };
}

/** What all of these codes have in common. */
export function commonTo(codes: readonly Code[], pegs: number, colours: number): Known {
  const isSeen = new Uint8Array(pegs * colours);
  const [least, most] = [repeated(pegs, colours), repeated(0, colours)];
  const counts = new Uint8Array(colours);
  for (const code of codes) {
    for (let place = 0; place < pegs; place++) {
      isSeen[place * colours + code[place]!] = 1;
      counts[code[place]!]!++;
    }
    for (let colour = 0; colour < colours; colour++) {
      least[colour] = Math.min(least[colour]!, counts[colour]!);
      most[colour] = Math.max(most[colour]!, counts[colour]!);
      counts[colour] = 0;
    }
  }
  const places = range(pegs).map((place) =>
    range(colours).filter((colour) => isSeen[place * colours + colour]),
  );
  return { places, least, most };
}

export function countOf(colour: number, code: Code): number {
  let count = 0;
  for (const peg of code) if (peg === colour) count++;
  return count;
}

export function isTrueOf(code: Code, fact: Fact): boolean {
  if ('place' in fact) return (code[fact.place] === fact.colour) === (fact.kind === 'is');
  const count = countOf(fact.colour, code);
  return fact.kind === 'atLeast' ? count >= fact.count : count <= fact.count;
}

export function agrees(code: Code, { places, least, most }: Known): boolean {
  return (
    code.every(
      (colour, place) => places[place]!.includes(colour) && countOf(colour, code) <= most[colour]!,
    ) && least.every((count, colour) => count === 0 || countOf(colour, code) >= count)
  );
}

export function knows({ places, least, most }: Known, fact: Fact): boolean {
  const { kind, colour } = fact;
  if (!('place' in fact))
    return kind === 'atLeast' ? least[colour]! >= fact.count : most[colour]! <= fact.count;
  const open = places[fact.place]!;
  return kind === 'is' ? sameCode(open, [colour]) : !open.includes(colour);
}

/** The places that may hold a colour, and those that must. */
export function placesOf(colour: number, { places }: Known): { open: number[]; sure: number[] } {
  const open = range(places.length).filter((place) => places[place]!.includes(colour));
  return { open, sure: open.filter((place) => places[place]!.length === 1) };
}

export function isSettled({ places }: Known): boolean {
  return places.every(({ length }) => length === 1);
}

/** The counts follow the places without a step of their own, and a colour that is out leaves every place. */
export function withFacts(known: Known, facts: readonly Fact[]): Known {
  const [least, most] = [[...known.least], [...known.most]];
  let places = [...known.places];
  for (const fact of facts) {
    const { kind, colour } = fact;
    if ('place' in fact)
      places[fact.place] = places[fact.place]!.filter(
        (other) => (other === colour) === (kind === 'is'),
      );
    else if (kind === 'atLeast') least[colour] = Math.max(least[colour]!, fact.count);
    else most[colour] = Math.min(most[colour]!, fact.count);
  }
  places = places.map((open) => open.filter((colour) => most[colour]! > 0));
  for (const colour of least.keys()) {
    const { open, sure } = placesOf(colour, { places, least, most });
    least[colour] = Math.max(least[colour]!, sure.length);
    most[colour] = Math.min(most[colour]!, open.length);
  }
  return { places, least, most };
}

/** What `after` knows and `before` does not. The most telling come first, and none follows from an earlier one. */
export function factsBetween(before: Known, after: Known): Fact[] {
  const colours = range(after.least.length);
  const all: Fact[] = [
    ...after.places.flatMap((open, place) =>
      open.length === 1 ? [{ kind: 'is', colour: open[0]!, place } as const] : [],
    ),
    ...colours.filter((colour) => after.most[colour] === 0).map(out),
    ...colours.map((colour) => ({ kind: 'atLeast', colour, count: after.least[colour]! }) as const),
    ...colours.flatMap((colour) =>
      after.places.flatMap((open, place) =>
        open.includes(colour) ? [] : [{ kind: 'notAt', colour, place } as const],
      ),
    ),
    ...colours.map((colour) => ({ kind: 'atMost', colour, count: after.most[colour]! }) as const),
  ];
  let known = before;
  return all.filter((fact) => !knows(known, fact) && (known = withFacts(known, [fact])));
}

export function out(colour: number): Fact {
  return { kind: 'atMost', colour, count: 0 };
}

export function isOut(fact: Fact): boolean {
  return fact.kind === 'atMost' && fact.count === 0;
}
