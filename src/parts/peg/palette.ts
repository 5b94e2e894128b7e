import cssColours from 'color-name';
import { graphemes, isAscii } from '../../core/text.js';
import type { Colour } from '../rules.js';

/** A colour as a config gives it: the key may be left to us. */
export type ColourEntry = Omit<Colour, 'key'> & { readonly key?: string };

/** One name for each letter, so that no key depends on how many colours are in play. */
const PALETTE: Readonly<Record<string, string>> = {
  Red: '#d92f35',
  Green: '#2fa44f',
  Blue: '#2563eb',
  Yellow: '#f7d32e',
  Orange: '#f78c1e',
  Purple: '#8b3fd1',
  Cyan: '#35cfe8',
  White: '#ffffff',
  Magenta: '#e83fb8',
  Teal: '#0d7c78',
  Lime: '#a8e62e',
  Navy: '#1b2a78',
  Silver: '#b9bec6',
  Violet: '#c9a0f5',
  Aquamarine: '#8af0cb',
  Firebrick: '#8f1d1d',
  Khaki: '#cdbd7a',
  Indigo: '#4b1590',
  Ebony: '#1d1d21',
  Honey: '#cf9412',
  Denim: '#6b9bd1',
  Jade: '#14603a',
  Umber: '#6f4a2a',
  Quartz: '#f7c4d0',
  Xanthic: '#f5f5a3',
  Zinc: '#686d75',
};
const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export function firstColours(count: number): ColourEntry[] {
  return Object.keys(PALETTE)
    .slice(0, count)
    .map((name) => ({ name }));
}

/** What typed text is compared by. Keyboards differ on whether they add the emoji selector. */
export function folded(text: string): string {
  return text.normalize().toUpperCase().toLowerCase().replaceAll('ς', 'σ').replaceAll('\ufe0f', '');
}

/** `#rrggbb` for a colour that the palette or CSS knows by name. */
export function hexOfName(name: string): string | undefined {
  const plain = name.toLowerCase().replace(/[-_\s]/g, '');
  const own = Object.entries(PALETTE).find(([known]) => known.toLowerCase() === plain);
  if (own || !Object.hasOwn(cssColours, plain)) return own?.[1];
  return `#${Buffer.from(cssColours[plain as keyof typeof cssColours]).toString('hex')}`;
}

/** Gives every colour a shade; one that has no known name gets a shade that is still free. */
export function withShades(colours: readonly Colour[]): Colour[] {
  const known = colours.map((colour) => colour.hex ?? hexOfName(colour.name));
  const spare = Object.values(PALETTE).filter((hex) => !known.includes(hex));
  return colours.map((colour, index) => ({ ...colour, hex: known[index] ?? spare.shift() }));
}

function lettersOf(name: string): string[] {
  const letter = isAscii(name) ? /^[a-z\d]$/i : new RegExp('^[\\p{L}\\p{Nd}]$', 'u');
  return graphemes(name.toUpperCase()).filter((character) => letter.test(character));
}

/** Hands out keys in rounds, so that the loser of a clash takes nobody's own first letter. */
export function withKeys(entries: readonly ColourEntry[]): Colour[] {
  const keys = entries.map((entry) => entry.key);
  const ownerOfSpelling = (key: string): number =>
    entries.findIndex(({ name, symbol }) =>
      [name, symbol ?? ''].some((spelling) => folded(spelling) === folded(key)),
    );
  const isFree = (key: string, index: number): boolean =>
    !keys.some((taken) => taken !== undefined && folded(taken) === folded(key)) &&
    [-1, index].includes(ownerOfSpelling(key));
  const rounds: ((name: string) => string[])[] = [
    (name) => lettersOf(name).slice(0, 1),
    lettersOf,
    () => [...ALPHABET, ...'1234567890αβγδεζηθικλμνξπρστυφχψω'],
  ];
  for (const choices of rounds) {
    entries.forEach(({ name }, index) => {
      keys[index] ??= choices(name).find((key) => isFree(key, index));
    });
  }
  return entries.map(({ name, ...rest }, index) => ({ name, ...rest, key: keys[index]! }));
}
