import { isAscii } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { type Code, sameCode } from './code.js';

export interface Colour {
  readonly name: string;
  /** The one character that types it. */
  readonly key: string;
  /** `#rrggbb`. */
  readonly hex?: string;
  /** Drawn on the peg in place of the key. */
  readonly symbol?: string;
  /** The path of a picture for the graphical board. */
  readonly image?: string;
}

/** What the lists of `codes` hold. */
export interface Listed {
  readonly secrets: readonly Code[];
  /** The further legal guesses. Without it, any row is one. */
  readonly guesses?: readonly Code[];
  /** Names the lists in the rules' label. It stays the same when a file is edited. */
  readonly label: string;
  /** Whether the palette is the letters of the lists, and so changes with them. */
  readonly givesPalette: boolean;
  /** The clues that the list gives, by `wordOf` the secret. */
  readonly clues: ReadonlyMap<string, string>;
  /** How each list was read. */
  readonly readings: readonly string[];
}

/** The last colour, where the rules have blanks. */
export const BLANK: Colour = { name: 'Blank', key: '_' };

/** The keys of the config that the parts read. */
export interface Rules {
  readonly pegs: number;
  readonly colours: readonly Colour[];
  readonly guesses: number;
  readonly repeats: boolean | 'guesses-only';
  readonly leadingZero: boolean;
  readonly exclude: readonly Code[];
  readonly blanks: boolean | 'guesses-only';
  readonly listed?: Listed;
  readonly feedbackLabels: { readonly [Label in 'exact' | 'partial' | 'none']: string };
}
export const Rules: Token<Rules> = token('Rules');

/** A word that is typed without its accents stands for the listed one that has them. */
export function spelledAsListed(code: Code, { listed, colours }: Rules): Code {
  if (!listed?.givesPalette || colours.every(({ key }) => isAscii(key))) return code;
  const bare = colours.map(({ key }) =>
    key.normalize('NFD').replace(/(?<=\p{sc=Latin}|\p{sc=Greek})\p{M}+/gu, ''),
  );
  const alike = [...listed.secrets, ...(listed.guesses ?? [])].filter((word) =>
    word.every((letter, place) => bare[letter] === bare[code[place]!]),
  );
  return alike.some((word) => sameCode(word, code)) ? code : (alike[0] ?? code);
}

export function wordOf(code: Code, { colours }: Pick<Rules, 'colours'>): string {
  return code.map((colour) => colours[colour]!.key).join('');
}

/** The traits of a set of rules as one label. */
export function joinLabels(...traits: (string | false | undefined)[]): string {
  return traits.filter(Boolean).join(', ');
}

export function withoutBlank({
  colours,
  blanks,
}: Pick<Rules, 'colours' | 'blanks'>): readonly Colour[] {
  return blanks ? colours.slice(0, -1) : colours;
}

/** In a label, this stands for a part that plays by its own rules and does not name them. */
export const CUSTOM = 'custom';
