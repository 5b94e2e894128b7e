import type { PhraseKey } from './keys.js';

/** A text, or its forms by plural category (`one`, `other`) or by kind of peg (`digit`). */
export type Phrase = string | Readonly<Record<string, string>>;

export type Phrases = Readonly<Record<PhraseKey, Phrase>>;

/** All the words of one language. Plain data, so that the page can be sent it. */
export interface Catalogue {
  /** Decides plurals, numbers and lists. */
  readonly locale: string;
  readonly phrases: Phrases;
  /** The colours and marks that a config names in English, in this language. */
  readonly names: Readonly<Record<string, string>>;
}

export const PLACEHOLDER = /\{(\w+)\}/g;

export function formsOf(phrase: Phrase): string[] {
  return typeof phrase === 'string' ? [phrase] : Object.values(phrase);
}

export function placeholdersIn(phrase: Phrase): string[] {
  const found = formsOf(phrase).join().matchAll(PLACEHOLDER);
  return [...new Set(Array.from(found, (match) => match[1]!))];
}

/** Values that a phrase is given, though its English text does not show them. */
export const UNUSED_PLACEHOLDERS: Partial<Record<PhraseKey, readonly string[]>> = {
  guessPrompt: ['example'],
  invalidGuess: ['example'],
  loss: ['number'],
};
