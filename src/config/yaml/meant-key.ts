import { distance } from 'fastest-levenshtein';
import { findName, looseName } from '../../core/text.js';
import { SCHEMA } from '../keys.js';
import { childOf, keysOf, schemaAt } from '../schema.js';
import { isPath } from '../slots.js';
import { coerce } from './coerce.js';
import { OTHER_WORDS, type OtherWords } from './other-words.js';
import { type Path, nested } from './problem.js';
import { validate } from './validator.js';

export interface MeantKey {
  readonly path: Path;
  readonly value: unknown;
  /** Whether the key takes `value`. */
  readonly fits: boolean;
}

type Candidate = Omit<OtherWords, 'path'> & { readonly path: Path };

/** A shorter word would be found inside too many others. */
const MIN_PART = 4;

/** The key that an unknown one under `parent` stands for, judged by its name and its value. */
export function findMeantKey(typed: string, parent: Path, written: unknown): MeantKey | undefined {
  const matches = [...OTHER_WORDS, ...realKeys()].flatMap((candidate: Candidate) => {
    const likeness = Math.max(...candidate.words.split(' ').map((word) => compare(typed, word)));
    if (likeness === 0) return [];
    const { path, convert = (value): unknown => value } = candidate;
    const schema = schemaAt(SCHEMA, path)!;
    // A single value is not meant for a section.
    if (schema.additionalProperties === false && typeof written !== 'object') return [];
    const value = convert(typeof written === 'string' ? coerce(written, schema) : written);
    const isBeside = String(path.slice(0, -1)) === String(parent);
    return [{ path, value, fits: takes(path, value), likeness, isBeside }];
  });
  // A guess from a misspelling is too weak to send someone to another section with another value.
  return matches
    .filter(({ likeness, fits, isBeside }) => likeness > 1 || fits || isBeside)
    .sort(
      (a, b) =>
        Number(b.likeness > 1) - Number(a.likeness > 1) ||
        Number(b.fits) - Number(a.fits) ||
        Number(b.isBeside) - Number(a.isBeside) ||
        b.likeness - a.likeness,
    )[0];
}

/** For a key that takes a name or a path: the names, which the schema leaves open. */
export function namesAt(path: Path): readonly string[] | undefined {
  const isOpen = ['extends', 'language', 'implementations'].includes(String(path[0]));
  return isOpen ? (schemaAt(SCHEMA, path)?.examples as string[] | undefined) : undefined;
}

function takes(path: Path, value: unknown): boolean {
  const names = namesAt(path);
  if (!names || typeof value !== 'string') return validate(nested(path, value));
  return isPath(value) || findName(value, names) !== undefined;
}

function realKeys(): Candidate[] {
  return keysOf(SCHEMA)
    .flatMap((name) => [[name], ...keysOf(childOf(SCHEMA, name)).map((inner) => [name, inner])])
    .map((path) => ({ path, words: looseName(path.at(-1)!) }));
}

/** The length of `word` if the name holds it, 1 for a misspelling, and otherwise 0. */
function compare(typed: string, word: string): number {
  const name = looseName(typed);
  if (name === word || (word.length >= MIN_PART && name.includes(word))) return word.length;
  return word.length >= MIN_PART && isMisspelling(name, word) ? 1 : 0;
}

/** Two wrong letters make most short words into others, so they count only if they are swapped. */
function isMisspelling(name: string, word: string): boolean {
  const lettersOf = (text: string): string => [...text].sort().join('');
  const allowed =
    lettersOf(name) === lettersOf(word) ? 2 : Math.min(3, name.length / 3, word.length / 3);
  return distance(name.slice(0, 60), word) <= allowed;
}
