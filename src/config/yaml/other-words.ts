// The words that people write in place of a key. Any of them may be part of a longer name.
import type { KeyPath } from '../keys.js';

export interface OtherWords {
  readonly path: KeyPath;
  /** In lower case, with spaces between. */
  readonly words: string;
  /** The key's value, where it is not the one that was written. */
  readonly convert?: (value: unknown) => unknown;
}

function opposite(value: unknown): unknown {
  return typeof value === 'boolean' ? !value : value;
}

function scripted(value: unknown): unknown {
  return typeof value === 'boolean' ? value : { use: 'not-so-random', secrets: [value].flat() };
}

export const OTHER_WORDS: readonly OtherWords[] = [
  { path: ['pegs'], words: 'peg length hole slot position column pins size width digits' },
  { path: ['colours'], words: 'colour palette symbols' },
  { path: ['guesses'], words: 'guess try tries attempt turn rows moves chances lives' },
  { path: ['repeats'], words: 'repeat repetition duplicate dupes doubles' },
  {
    path: ['repeats'],
    words: 'unique distinct norepeat noduplicate disallowrepeat disallowduplicate',
    convert: opposite,
  },
  { path: ['blanks'], words: 'blank empty gaps' },
  { path: ['preset'], words: 'mode variant edition' },
  { path: ['extends'], words: 'base include import' },
  { path: ['language'], words: 'lang locale' },
  { path: ['showSecret'], words: 'reveal cheat debug showcode showanswer showsolution' },
  { path: ['feedbackLabels'], words: 'labels marks feedback' },
  { path: ['feedbackLabels', 'exact'], words: 'black bull correct right hit' },
  { path: ['feedbackLabels', 'partial'], words: 'white cow cows misplaced wrongplace close near' },
  { path: ['feedbackLabels', 'none'], words: 'nothing miss wrong incorrect nomatch' },
  { path: ['implementations', 'errorChecker'], words: 'checker validator' },
  { path: ['implementations', 'randomGenerator'], words: 'random generator rng' },
  {
    path: ['implementations', 'randomGenerator'],
    words: 'seed',
    convert: (seed) => ({ use: 'seeded', seed }),
  },
  {
    path: ['implementations', 'randomGenerator'],
    words: 'sequence',
    convert: (sequence) => ({ use: 'not-so-random', sequence }),
  },
  {
    path: ['implementations', 'randomGenerator'],
    words: 'secret secrets answer solution',
    convert: scripted,
  },
  { path: ['hangman', 'misses'], words: 'guess guesses tries attempt lives mistakes errors' },
];
