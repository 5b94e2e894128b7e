import { inject, injectable } from 'inversify';
import { graphemes } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { withShades } from './palette.js';
import { type Colour, Rules } from './rules.js';

/** What a peg is and looks like. */
export interface Peg {
  /** What players call one: "colour", "digit". */
  readonly noun: string;
  /** One for each colour of the rules, in order. A code indexes this list. */
  readonly faces: readonly Colour[];
}
export const Peg: Token<Peg> = token('Peg');

type Palette = Pick<Rules, 'colours'>;

@injectable()
export class ColourPeg implements Peg {
  readonly noun: string = 'colour';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) { colours }: Palette) {
    this.faces = withShades(colours);
  }
}

export const MAX_DIGITS = 10;

@injectable()
export class DigitPeg implements Peg {
  readonly noun: string = 'digit';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) { colours }: Palette) {
    const first = colours.length < MAX_DIGITS ? 1 : 0;
    this.faces = colours.map((_, index) => ({ name: `${first + index}`, key: `${first + index}` }));
  }
}

@injectable()
export class SymbolPeg implements Peg {
  readonly noun: string = 'symbol';
  readonly faces: readonly Colour[];

  constructor(@inject(Rules) { colours }: Palette) {
    this.faces = colours.map((colour) =>
      graphemes(colour.name).length === 1 ? { symbol: colour.name, ...colour } : colour,
    );
  }
}

export const PEGS = { colour: ColourPeg, digit: DigitPeg, symbol: SymbolPeg };
