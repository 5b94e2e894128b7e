import type { PhraseKey } from '../wording/keys.js';

/** One word of a file, as it is written there. */
export interface Entry {
  readonly text: string;
  /** From 1. In a JSON list of pairs, its place in the list. */
  readonly line: number;
  readonly clue?: string;
  readonly category?: string;
}

export interface WordFile {
  /** How the file was read, in a few words. */
  readonly format: string;
  /** The encoding that was used, if the file is not Unicode. */
  readonly legacyEncoding?: string;
  readonly entries: readonly Entry[];
  readonly doubts?: readonly Doubt[];
}

/** A guess that the player should know of: its phrase, and the values besides the file's name. */
export type Doubt = readonly [PhraseKey, Readonly<Record<string, string>>];

export type Cells = readonly string[];

export const MAX_BYTES: number = 32 * 1024 * 1024;
export const MAX_COLUMNS = 50;
/** The bullet or number before an entry. */
export const MARKER: RegExp = /^(([-*•]|\d+[.)]|[a-z]\))\s+|\d+([.)、]| [-–] )(?=\p{L}{2}))/u;

/** Dates and the numbers of a list too. */
export function isNumber(cell: string): boolean {
  return /^([-+#]?\d[\d.,]*[%)]?|\d+[-/]\d+[-/]\d[\d :]*)$/.test(cell);
}

export function wordsIn(cell: string): number {
  return cell.split(' ').length;
}

/** Whether a text could be played. The formats are told apart by where such texts stand. */
export type Accepts = (text: string) => boolean;

/** A format is decided on this many lines, from all over the file. */
const SAMPLE_SIZE = 200;

export function sampleOfLines<T>(lines: readonly T[]): T[] {
  const stride = Math.ceil(lines.length / SAMPLE_SIZE);
  return lines.filter((_, index) => index % stride === 0);
}

export function fractionOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / Math.max(1, items.length);
}

/** As for countries and states, where the name beside it is the word. */
export function areAbbreviations(texts: readonly string[]): boolean {
  return texts.length > 1 && texts.every((text) => /^[A-Z]{2}$/.test(text));
}

/** Whether these texts repeat as categories do. */
export function oftenRepeat(texts: readonly string[]): boolean {
  return new Set(texts).size <= 0.7 * texts.length;
}

/** A list that is written in the config. It has no format, and an entry's place stands for its line. */
export function asWordFile(texts: readonly string[]): WordFile {
  return {
    format: '',
    entries: texts.map((text, index) => ({ text: String(text), line: index + 1 })),
  };
}

const MAX_CLUE_LENGTH = 200;

/** On one line, and cut at the end of a word. */
export function shortClue(clue: string): string {
  const text = clue.replace(/\s+/g, ' ').trim();
  return text.length > MAX_CLUE_LENGTH
    ? `${text.slice(0, MAX_CLUE_LENGTH).replace(/ \S*$/, '')}…`
    : text;
}
