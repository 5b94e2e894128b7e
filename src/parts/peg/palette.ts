import cssColours from 'color-name';
import { range } from '../../core/lists.js';
import { rgbOf } from '../../core/shade.js';
import { graphemes, isAscii } from '../../core/text.js';
import { TRANSLATED_NAMES } from '../../wording/translated-names.js';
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
  return text
    .normalize()
    .replaceAll('ẞ', 'ß')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('\ufe0f', '');
}

/** However it is spelled without its accents: Grün, Gruen and grun are one name. */
function bare(name: string): string {
  const unaccented = folded(name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  return unaccented.replace(/[-_\s]/g, '').replace(/([aou])e/g, '$1');
}

/** `#rrggbb` for a colour that the palette, CSS or a shipped language knows by name, or that is named by its shade. */
export function hexOfName(name: string): string | undefined {
  const plain = name.toLowerCase().replace(/[-_\s]/g, '');
  if (/^#[\da-f]{6}$/.test(plain)) return plain;
  if (/^#[\da-f]{3}$/.test(plain)) return plain.replace(/\w/g, '$&$&');
  if (Object.hasOwn(PALETTE, name)) return PALETTE[name];
  const own = Object.entries(PALETTE).find(([known]) => known.toLowerCase() === plain);
  if (own) return own[1];
  if (Object.hasOwn(cssColours, plain)) return hexOf(cssColours[plain as keyof typeof cssColours]);
  const [, english] =
    Object.entries(TRANSLATED_NAMES).find(([known]) => bare(known) === bare(name)) ?? [];
  return english && english !== name ? hexOfName(english) : undefined;
}

/** Muted shades, so that a name that is unknown is not taken for Red or any other of the palette. */
function mutedShades(): number[][] {
  const levels = [0x60, 0x88, 0xb0, 0xd8];
  return levels.flatMap((red) =>
    levels.flatMap((green) => levels.map((blue) => [red, green, blue])),
  );
}

/** Gives every colour a shade. One whose name is unknown gets the one furthest from the others. */
export function withShades(colours: readonly Colour[]): Colour[] {
  const shades = colours.map((colour) => colour.hex ?? hexOfName(colour.name));
  for (const index of range(shades.length).filter((at) => !shades[at])) {
    const taken = shades.flatMap((hex) => (hex ? [rgbOf(hex)] : []));
    const room = (shade: number[]): number =>
      Math.min(
        ...taken.map((other) => Math.hypot(...shade.map((level, at) => level - other[at]!))),
      );
    shades[index] = hexOf(
      mutedShades().reduce((best, shade) => (room(shade) > room(best) ? shade : best)),
    );
  }
  return colours.map((colour, index) => ({ ...colour, hex: shades[index] }));
}

function hexOf(rgb: readonly number[]): string {
  return `#${Buffer.from(rgb).toString('hex')}`;
}

function lettersOf(name: string): string[] {
  const letter = isAscii(name) ? /^[a-z\d]$/i : new RegExp('^[\\p{L}\\p{Nd}]$', 'u');
  return graphemes(name.toUpperCase()).filter((character) => letter.test(character));
}

/** Hands out keys in rounds, so that the loser of a clash takes nobody's own first letter. */
export function withKeys(entries: readonly ColourEntry[]): Colour[] {
  const keys = entries.map((entry) => entry.key);
  const taken = new Set(keys.flatMap((key) => (key === undefined ? [] : [folded(key)])));
  const spellings = entries.map(({ name, symbol = '' }) => [folded(name), folded(symbol)]);
  const isFree = (key: string, index: number): boolean =>
    !taken.has(key) && [-1, index].includes(spellings.findIndex((own) => own.includes(key)));
  const rounds: ((name: string) => string[])[] = [
    (name) => lettersOf(name).slice(0, 1),
    lettersOf,
    () => [...ALPHABET, ...'1234567890αβγδεζηθικλμνξπρστυφχψω'],
  ];
  for (const choices of rounds) {
    entries.forEach(({ name }, index) => {
      const key = (keys[index] ??= choices(name).find((each) => isFree(folded(each), index)));
      if (key !== undefined) taken.add(folded(key));
    });
  }
  return entries.map(({ name, ...rest }, index) => ({ name, ...rest, key: keys[index]! }));
}
