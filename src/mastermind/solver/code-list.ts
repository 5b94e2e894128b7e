import { type Code, countCodes, keyOfCode, sameCode } from '../../parts/code.js';

/** Codes in ascending order, a byte to a peg. The solver names a code by its index here. */
export class CodeList {
  readonly length: number;

  constructor(
    readonly pegs: number,
    readonly bytes: Uint8Array,
  ) {
    this.length = bytes.length / pegs;
  }

  /** Every code of a board. */
  static all(pegs: number, colours: number, distinct: boolean): CodeList {
    const bytes = new Uint8Array(countCodes(pegs, colours, distinct) * pegs);
    const code = new Uint8Array(pegs);
    let at = 0;
    const extend = (place: number): void => {
      for (let colour = 0; colour < colours; colour++) {
        if (distinct && place > 0 && code.lastIndexOf(colour, place - 1) >= 0) continue;
        code[place] = colour;
        if (place + 1 < pegs) extend(place + 1);
        else for (let peg = 0; peg < pegs; peg++) bytes[at++] = code[peg]!;
      }
    };
    extend(0);
    return new CodeList(pegs, bytes);
  }

  /** The given codes, sorted and without repeats. */
  static of(pegs: number, codes: readonly Code[]): CodeList {
    const keys = [...new Set(codes.map(keyOfCode))].sort();
    return new CodeList(pegs, Buffer.from(keys.join(''), 'latin1'));
  }

  at(index: number): Code {
    const code = new Array<number>(this.pegs);
    for (let place = 0; place < this.pegs; place++) {
      code[place] = this.bytes[index * this.pegs + place]!;
    }
    return code;
  }

  has(code: Code): boolean {
    return sameCode(this.at(this.indexOf(code)), code);
  }

  /** The index of a code that is in the list. */
  indexOf(code: Code): number {
    let [low, high] = [0, this.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareCodes(this.at(middle), code) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function compareCodes(a: Code, b: Code): number {
  const place = a.findIndex((colour, at) => colour !== b[at]);
  return place < 0 ? 0 : a[place]! - b[place]!;
}
