import { type Result, fail, ok } from '../core/result.js';
import { graphemes, nearestName, quoted } from '../core/text.js';
import type { Code } from './code.js';
import { folded } from './palette.js';
import type { Peg } from './peg.js';

/** Reads keys, symbols or whole names, in any case, with or without spaces and commas. */
export function parseCode(text: string, peg: Peg, pegs: number): Result<Code> {
  const code: number[] = [];
  for (const phrase of text.split(',')) {
    const read = parsePhrase(phrase.split(/\s+/).filter(Boolean), peg);
    if (!read.ok) return read;
    code.push(...read.value);
  }
  if (code.length === pegs) return ok(code);
  // Where R, E and D are keys, "RED" may be three pegs: the row's length decides.
  const asKeys = parseKeys(text.replace(/[\s,]/g, ''), peg);
  return asKeys.ok && asKeys.value.length === pegs ? asKeys : ok(code);
}

function parsePhrase(words: readonly string[], peg: Peg): Result<Code> {
  const longestName = Math.max(...peg.faces.map(({ name }) => name.split(' ').length));
  const code: number[] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(longestName, words.length - at);
    const nameAt = (): number | undefined =>
      findColour(words.slice(at, at + length).join(' '), peg);
    while (length > 1 && nameAt() === undefined) length--;
    const named = nameAt();
    const read = named === undefined ? parseKeys(words[at]!, peg) : ok([named]);
    if (!read.ok) return read;
    code.push(...read.value);
    at += length;
  }
  return ok(code);
}

function parseKeys(word: string, peg: Peg): Result<Code> {
  const code: number[] = [];
  for (const character of graphemes(word)) {
    const index = findColour(character, peg);
    if (index === undefined) return fail(explainUnknown(word, character, peg));
    code.push(index);
  }
  return ok(code);
}

function findColour(spelling: string, peg: Peg): number | undefined {
  const wanted = folded(spelling);
  const index = peg.faces.findIndex(({ key, name, symbol }) =>
    [key, name, symbol].some((known) => known !== undefined && folded(known) === wanted),
  );
  return index < 0 ? undefined : index;
}

function explainUnknown(word: string, character: string, { faces, noun }: Peg): string {
  const names = faces.map(({ name }) => name).filter((name) => name.length > 2);
  const meant = word.length > 2 && word !== word.toUpperCase() && nearestName(word, names);
  const keys = faces.map(({ key }) => key).join(' ');
  const guess = meant ? ` If you meant ${meant}, check the spelling.` : '';
  return `${quoted(character)} is not one of the ${noun}s (${keys}).${guess}`;
}
