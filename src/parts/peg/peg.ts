import { type Token, token } from '../../core/token.js';
import type { Values, Wording } from '../../wording/wording.js';
import type { Code } from '../code.js';
import type { Colour } from '../rules.js';
import { folded } from './palette.js';

/** What a peg is and looks like. */
export interface Peg {
  /** What players call one: "colour", "digit". */
  readonly noun: string;
  /** One for each colour of the rules, in order. A code indexes this list. */
  readonly faces: readonly Colour[];
  /** What the rules' label counts, as in "10 digits". */
  readonly countedAs?: string;
}
export const Peg: Token<Peg> = token('Peg');

/** The values for a phrase that names the kind of peg. */
export function nounOf({ noun }: Peg, wording: Wording): Values {
  return { kind: noun, noun: wording.name(noun) };
}

export function hasRepeatedKey({ faces }: Peg): boolean {
  return new Set(faces.map(({ key }) => folded(key))).size < faces.length;
}

export function startsWithZero(code: Code, peg: Peg): boolean {
  return peg.faces[code[0]!]?.key === '0';
}

/** In the language in force, unless that would give two faces one name. */
export function namesOfFaces({ faces }: Peg, wording: Wording): string[] {
  const names = faces.map(({ name }) => wording.name(name));
  return new Set(names).size === names.length ? names : faces.map(({ name }) => name);
}

/** Among letters that have both I and İ, as in Turkish, a typed i is the second. */
export function asMeant(typed: string, { noun, faces }: Pick<Peg, 'noun' | 'faces'>): string {
  return typed === 'i' && noun === 'letter' && faces.some(({ key }) => key === 'İ') ? 'İ' : typed;
}
