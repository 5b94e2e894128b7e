import { inject, injectFromBase, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import { Wording } from '../../wording/wording.js';
import { type BuiltIns, checkInjected } from '../built-in.js';
import type { Code } from '../code.js';
import { Peg, namesOfFaces } from '../peg/peg.js';
import { Rules } from '../rules.js';
import type { Line } from './line.js';
import { CodeParser } from './parse-code.js';

@injectable()
export class LettersLine extends Spreadable implements Line {
  static readonly summary: string = 'writes RGBY';

  constructor(
    @inject(Rules) private readonly rules: Pick<Rules, 'pegs'>,
    @inject(Peg) protected readonly peg: Peg,
    @inject(Wording) protected readonly wording: Wording,
  ) {
    super();
    checkInjected(this, rules);
  }

  parse(text: string): Result<Code> {
    return new CodeParser(this.peg, this.wording).parse(text, this.rules.pegs);
  }

  format(code: Code): string {
    return code
      .map((index) => this.peg.faces[index]!)
      .map(({ name, symbol, key }) => (symbol === name ? symbol : key))
      .join('');
  }
}

@injectable()
@injectFromBase()
export class WordsLine extends LettersLine {
  static override readonly summary: string = 'writes Red Green Blue Yellow';

  override format(code: Code): string {
    const names = namesOfFaces(this.peg, this.wording);
    return code
      .map((index) => names[index])
      .join(names.some((name) => /\s/.test(name)) ? ', ' : ' ');
  }
}

export const LINES: BuiltIns<Line> = { letters: LettersLine, words: WordsLine };
