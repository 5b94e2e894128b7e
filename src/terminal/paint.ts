import { repeated, sum } from '../core/lists.js';
import { isLight, rgbOf } from '../core/shade.js';
import type { ColourDepth } from './streams.js';

/** Shades are `#rrggbb`. On a `fill` with no `ink`, text is black or white, whichever reads better. */
export interface Style {
  readonly ink?: string;
  readonly fill?: string;
  readonly bold?: boolean;
  readonly faint?: boolean;
  readonly reversed?: boolean;
  readonly struck?: boolean;
  readonly underlined?: boolean;
}

export const BOLD: Style = { bold: true };
export const FAINT: Style = { faint: true };
/** Black and white both read on it, whatever the terminal's theme. */
export const WOOD = '#af875f';
/** For a peg with no shade of its own, such as a digit. */
export const IVORY = '#d7d7af';
export const GREEN = '#2fa44f';
export const GREY = '#686d75';

const ATTRIBUTES = { bold: 1, faint: 2, underlined: 4, reversed: 7, struck: 9 } as const;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
/** Which shade each of the 16 colours stands in for, by its code as an ink. */
const BASIC_COLOURS: Readonly<Record<number, string>> = {
  30: '#000000',
  31: '#cc2222',
  32: '#22aa44',
  33: '#cc8833',
  34: '#2244dd',
  35: '#9933cc',
  36: '#119999',
  37: '#cccccc',
  90: '#666666',
  91: '#ff7777',
  92: '#99ee33',
  93: '#ffdd33',
  94: '#88aaff',
  95: '#ee44bb',
  96: '#55ddee',
  97: '#ffffff',
};

/** A frame has hundreds of runs of text, in a few dozen styles. */
const knownCodes = new Map<string, string>();

/** The text with the style's escape codes, as far as the terminal has them. */
export function painted(text: string, style: Style, depth: ColourDepth): string {
  if (depth === 'none') return text;
  const key = depth + JSON.stringify(style);
  if (!knownCodes.has(key)) knownCodes.set(key, codesOf(style, depth));
  const codes = knownCodes.get(key);
  return codes ? `\x1b[${codes}m${text}\x1b[0m` : text;
}

function codesOf(style: Style, depth: ColourDepth): string {
  const { fill, ink = fill && (isLight(fill) ? '#000000' : '#ffffff') } = style;
  return [
    ...Object.entries(ATTRIBUTES).flatMap(([name, code]) =>
      style[name as keyof Style] ? [code] : [],
    ),
    ...(ink ? [colourCode(ink, 0, depth)] : []),
    ...(fill ? [colourCode(fill, 10, depth)] : []),
  ].join(';');
}

/** The code of a fill is that of the ink plus an `offset` of 10. */
function colourCode(hex: string, offset: number, depth: ColourDepth): string {
  const rgb = rgbOf(hex);
  if (depth === 'full') return `${38 + offset};2;${rgb.join(';')}`;
  const distanceTo = (other: readonly number[]): number =>
    sum(other.map((level, at) => (level - rgb[at]!) ** 2));
  if (depth === '256') {
    const steps = rgb.map((level) =>
      CUBE_LEVELS.findLastIndex((step, at) => level >= (step + (CUBE_LEVELS[at - 1] ?? 0)) / 2),
    );
    // The cube has no dark shades but pure ones, so the 24 greys may come nearer.
    const grey = Math.min(23, Math.max(0, Math.round((sum(rgb) / 3 - 8) / 10)));
    const isGrey =
      distanceTo(repeated(8 + 10 * grey, 3)) < distanceTo(steps.map((step) => CUBE_LEVELS[step]!));
    return `${38 + offset};5;${isGrey ? 232 + grey : 16 + steps.reduce((index, step) => index * 6 + step)}`;
  }
  const distance = (other: string): number => distanceTo(rgbOf(other));
  const [code] = Object.entries(BASIC_COLOURS).reduce((best, each) =>
    distance(each[1]) < distance(best[1]) ? each : best,
  );
  return String(Number(code) + offset);
}
