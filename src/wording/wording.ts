import { Spreadable } from '../core/spreadable.js';
import { capitalised, grouped, listed, oneLine, printable } from '../core/text.js';
import { token, type Token } from '../core/token.js';
import { type Catalogue, type Phrase, PLACEHOLDER } from './catalogue.js';
import type { PhraseKey } from './keys.js';

/** `count` picks a phrase's plural form, and `kind` its form for a kind of peg. */
export type Values = Readonly<Record<string, string | number>>;

export const Wording: Token<Wording> = token('Wording');
export interface Wording {
  readonly catalogue: Catalogue;
  say(key: PhraseKey, values?: Values): string;
  /** A colour, mark or noun that is named in English, in the language in force. */
  name(english: string): string;
  number(value: number, decimals?: number): string;
  list(items: readonly string[], joiner?: 'and' | 'or'): string;
}

/** Intl takes longer to load than the rest of the start-up, so English does without it. */
export class Formatter extends Spreadable implements Wording {
  declare readonly catalogue: Catalogue;
  private readonly plurals = new Map<string, Intl.PluralRules>();

  /** `current` is asked each time, because the player can change the language in mid-round. */
  constructor(current: () => Catalogue) {
    super();
    // A getter of the class would be lost in `{ ...wording, say }`.
    Object.defineProperty(this, 'catalogue', { get: current, enumerable: true });
  }

  say(key: PhraseKey, values: Values = {}): string {
    return this.formOf(this.catalogue.phrases[key], values).replace(
      PLACEHOLDER,
      (whole, name: string) => {
        const value = values[name] ?? whole;
        if (typeof value === 'number') return this.number(value);
        return name === 'file' || name === 'source' ? oneLine(value) : printable(value);
      },
    );
  }

  name(english: string): string {
    const { names } = this.catalogue;
    const known = [english, capitalised(english.toLowerCase())].find((name) =>
      Object.hasOwn(names, name),
    );
    return known && names[known] !== known ? names[known]! : english;
  }

  number(value: number, decimals: number = 0): string {
    const { locale } = this.catalogue;
    if (locale === 'en' || (decimals === 0 && value < 1000))
      return decimals === 0 ? grouped(value) : value.toFixed(decimals);
    return value.toLocaleString(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  }

  list(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
    const { locale } = this.catalogue;
    if (locale === 'en') return listed(items, joiner);
    const type = joiner === 'and' ? 'conjunction' : 'disjunction';
    return new Intl.ListFormat(locale, { type }).format(items);
  }

  private formOf(phrase: Phrase, { kind, count }: Values): string {
    if (typeof phrase === 'string') return phrase;
    const plural = typeof count === 'number' ? this.pluralOf(count) : 'other';
    const form = [`${kind}${capitalised(plural)}`, String(kind), plural].find((name) =>
      Object.hasOwn(phrase, name),
    );
    return phrase[form ?? 'other']!;
  }

  private pluralOf(count: number): string {
    const { locale } = this.catalogue;
    if (locale === 'en') return count === 1 ? 'one' : 'other';
    if (!this.plurals.has(locale)) this.plurals.set(locale, new Intl.PluralRules(locale));
    return this.plurals.get(locale)!.select(count);
  }
}
