import { inject, injectable } from 'inversify';
import { graphemes } from '../../core/text.js';
import type { BuiltIns } from '../built-in.js';
import { type Colour, Rules } from '../rules.js';
import { withShades } from './palette.js';
import type { Peg } from './peg.js';

type Palette = Pick<Rules, 'colours'>;

@injectable()
export class ColourPeg implements Peg {
  static readonly summary: string = 'coloured pegs';
  readonly noun: string = 'colour';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) { colours }: Palette) {
    this.faces = withShades(colours);
  }
}

const DIGITS = [...'0123456789'];

@injectable()
export class DigitPeg implements Peg {
  static readonly summary: string = '1 to N for N colours, or 0 to 9 for ten';
  readonly noun: string = 'digit';
  readonly countedAs: string = 'digit';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) { colours }: Palette) {
    const digits = colours.length < DIGITS.length ? DIGITS.slice(1, colours.length + 1) : DIGITS;
    this.faces = digits.map((digit) => ({ name: digit, key: digit }));
  }
}

@injectable()
export class SymbolPeg implements Peg {
  static readonly summary: string = 'any text or emoji as colours';
  readonly noun: string = 'symbol';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) { colours }: Palette) {
    this.faces = colours.map((colour) =>
      graphemes(colour.name).length === 1 ? { symbol: colour.name, ...colour } : colour,
    );
  }
}

export const PEGS: BuiltIns<Peg> = { colour: ColourPeg, digit: DigitPeg, symbol: SymbolPeg };
