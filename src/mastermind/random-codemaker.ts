import { inject, injectable } from 'inversify';
import { range } from '../core/lists.js';
import { RandomGenerator } from '../core/random.js';
import { type Result, fail, ok } from '../core/result.js';
import { grouped } from '../core/text.js';
import type { Code } from './code.js';
import { ErrorChecker } from './error-checker.js';
import type { Codemaker } from './players.js';
import { Rules } from './rules.js';

const MAX_DRAWS = 100_000;

/** One number for each peg, left to right: an index into the colours still available. */
export function drawCode(
  random: RandomGenerator,
  pegs: number,
  colours: number,
  distinct: boolean,
): Code {
  const available = range(colours);
  const drawColour = (): number => {
    const index = random.nextInt(available.length);
    return distinct ? available.splice(index, 1)[0]! : index;
  };
  return range(pegs).map(drawColour);
}

@injectable()
export class RandomCodemaker implements Codemaker {
  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
  ) {}

  makeSecret(): Result<Code> {
    const { pegs, colours, repeats } = this.rules;
    let fault: string | undefined;
    for (let draw = 0; draw < MAX_DRAWS; draw++) {
      const secret = drawCode(this.random, pegs, colours.length, repeats !== true);
      fault = this.checker.checkSecret(secret);
      if (!fault) return ok(secret);
    }
    return fail(
      `The random generator gave no legal secret in ${grouped(MAX_DRAWS)} draws. The last was refused: ${fault}`,
    );
  }
}
