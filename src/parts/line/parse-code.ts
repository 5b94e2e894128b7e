import { type Result, fail, ok } from '../../core/result.js';
import { graphemes, narrowed, nearestName, quoted } from '../../core/text.js';
import type { Wording } from '../../wording/wording.js';
import type { Code } from '../code.js';
import { folded } from '../peg/palette.js';
import { type Peg, asMeant, namesOfFaces, nounOf } from '../peg/peg.js';

/** Reads keys, symbols or whole names, in any case, with or without spaces and commas. */
export class CodeParser {
  private readonly names: readonly string[];
  private readonly indices: ReadonlyMap<string, number>;

  constructor(
    private readonly peg: Peg,
    private readonly wording: Wording,
  ) {
    this.names = namesOfFaces(peg, wording);
    // A face's own spellings go last, so that they win over another face's translated name.
    const own = peg.faces.flatMap(({ key, name, symbol = key }, index) =>
      [key, name, symbol].map((text) => [text, index] as const),
    );
    const all = [...this.names.map((name, index) => [name, index] as const), ...own.toReversed()];
    this.indices = new Map(all.map(([text, index]) => [folded(text), index]));
  }

  parse(typed: string, pegs: number): Result<Code> {
    const asTyped = this.parseText(typed, pegs);
    return asTyped.ok || narrowed(typed) === typed
      ? asTyped
      : this.parseText(narrowed(typed), pegs);
  }

  private parseText(text: string, pegs: number): Result<Code> {
    const code: number[] = [];
    for (const phrase of text.split(',')) {
      const read = this.parsePhrase(phrase.split(/\s+/).filter(Boolean));
      if (!read.ok) return read;
      code.push(...read.value);
    }
    if (code.length === pegs) return ok(code);
    // Where R, E and D are keys, "RED" may be three pegs: the row's length decides.
    const asKeys = this.parseKeys(text.replace(/[\s,]/g, ''));
    return asKeys.ok && asKeys.value.length === pegs ? asKeys : ok(code);
  }

  private parsePhrase(words: readonly string[]): Result<Code> {
    const names = [...this.names, ...this.peg.faces.map(({ name }) => name)];
    const longestName = Math.max(...names.map((name) => name.split(' ').length));
    const code: number[] = [];
    for (let at = 0; at < words.length;) {
      let length = Math.min(longestName, words.length - at);
      const nameAt = (): number | undefined => this.find(words.slice(at, at + length).join(' '));
      while (length > 1 && nameAt() === undefined) length--;
      const named = nameAt();
      const read = named === undefined ? this.parseKeys(words[at]!) : ok([named]);
      if (!read.ok) return read;
      code.push(...read.value);
      at += length;
    }
    return ok(code);
  }

  private parseKeys(word: string): Result<Code> {
    const code: number[] = [];
    for (const character of graphemes(word)) {
      const index = this.find(character);
      if (index === undefined) return fail(this.explainUnknown(word, character));
      code.push(index);
    }
    return ok(code);
  }

  private find(spelling: string): number | undefined {
    return this.indices.get(folded(asMeant(spelling, this.peg)));
  }

  private explainUnknown(word: string, character: string): string {
    const { peg, wording } = this;
    const names = this.names.filter((name) => name.length > 2);
    const name = word.length > 2 && word !== word.toUpperCase() && nearestName(word, names);
    const keys = peg.faces.map(({ key }) => key).join(' ');
    const unknown = wording.say('unknownPeg', {
      ...nounOf(peg, wording),
      typed: quoted(character),
      keys,
    });
    return name ? `${unknown} ${wording.say('checkSpelling', { name })}` : unknown;
  }
}
