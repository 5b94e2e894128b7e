import { inject, injectable } from 'inversify';
import { graphemes } from '../../core/text.js';
import { type BuiltIns, checkInjected } from '../built-in.js';
import { BLANK, type Colour, Rules, withoutBlank } from '../rules.js';
import { withShades } from './palette.js';
import type { Peg } from './peg.js';

export type Palette = Pick<Rules, 'colours' | 'blanks'>;

/** A blank looks the same whatever the other pegs are. */
function facesOf(palette: Palette, draw: (colours: readonly Colour[]) => Colour[]): Colour[] {
  return [...draw(withoutBlank(palette)), ...(palette.blanks ? [BLANK] : [])];
}

@injectable()
export class ColourPeg implements Peg {
  static readonly summary: string = 'coloured pegs';
  readonly noun: string = 'colour';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) palette: Palette) {
    checkInjected(this, palette);
    this.faces = facesOf(palette, withShades);
  }
}

const DIGITS = [...'0123456789'];

@injectable()
export class DigitPeg implements Peg {
  static readonly summary: string = '1 to N for N colours, or 0 to 9 for ten';
  readonly noun: string = 'digit';
  readonly countedAs: string = 'digit';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) palette: Palette) {
    checkInjected(this, palette);
    this.faces = facesOf(palette, (colours) => {
      const names = colours.map(({ name }) => name);
      if (names.every((name) => DIGITS.includes(name))) return names.map(faceOf);
      return (names.length < DIGITS.length ? DIGITS.slice(1, names.length + 1) : DIGITS).map(
        faceOf,
      );
    });
  }
}

@injectable()
export class SymbolPeg implements Peg {
  static readonly summary: string = 'any text or emoji as colours';
  readonly noun: string = 'symbol';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) palette: Palette) {
    checkInjected(this, palette);
    this.faces = facesOf(palette, (colours) =>
      colours.map((colour) =>
        graphemes(colour.name).length === 1 ? { symbol: colour.name, ...colour } : colour,
      ),
    );
  }
}

@injectable()
export class LetterPeg implements Peg {
  static readonly summary: string =
    'the letters of the lists in codes, or without lists the first N from A';
  static readonly takesLetters: boolean = true;
  readonly noun: string = 'letter';
  readonly countedAs: string = 'letter';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) palette: Palette) {
    checkInjected(this, palette);
    const isLetter = ({ name }: Colour): boolean => graphemes(name).length === 1;
    this.faces = facesOf(palette, (colours) =>
      colours.map(({ name }, index) =>
        faceOf(colours.every(isLetter) ? name : String.fromCharCode(65 + index)),
      ),
    );
  }
}

export function faceOf(character: string): Colour {
  return { name: character, key: character };
}

export const PEGS: BuiltIns<Peg> = {
  colour: ColourPeg,
  digit: DigitPeg,
  symbol: SymbolPeg,
  letter: LetterPeg,
};
