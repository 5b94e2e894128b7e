import { range } from '../core/lists.js';
import type { RandomGenerator } from './random-generator/random-generator.js';

/** A row of pegs, each an index into the palette. */
export type Code = readonly number[];

/** A row as a player types it, or as a program holds it. */
export type CodeInput = string | Code;

/** A guess, and what `Feedback.score` replied. */
export interface Row {
  readonly guess: Code;
  readonly reply: number;
  /** Decided from the codes: a Feedback may give a near miss the same reply as a win. */
  readonly won: boolean;
}

export function sameCode(a: Code, b: Code): boolean {
  return a.length === b.length && a.every((colour, place) => colour === b[place]);
}

/** For sets of codes. */
export function keyOfCode(code: Code): string {
  return String.fromCharCode(...code);
}

/** The first colour that occurs twice. */
export function repeatedColour(code: Code): number | undefined {
  return code.find((colour, place) => code.indexOf(colour) < place);
}

/** How many codes a board has, with or without repeated colours. */
export function countCodes(pegs: number, colours: number, distinct: boolean): number {
  let count = 1;
  for (let place = 0; place < pegs; place++) {
    count *= Math.max(0, distinct ? colours - place : colours);
  }
  return count;
}

/** One number for each peg, left to right: an index into the colours still available. */
export function drawCode(
  random: RandomGenerator,
  pegs: number,
  colours: number,
  distinct: boolean,
): Code {
  const available = range(colours);
  const drawColour = (): number => {
    const index = random.nextInt(available.length);
    return distinct ? available.splice(index, 1)[0]! : index;
  };
  return range(pegs).map(drawColour);
}
