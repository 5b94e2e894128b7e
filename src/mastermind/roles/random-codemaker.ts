import { inject, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import type { Code } from '../../parts/code.js';
import { checked } from '../../parts/contracts.js';
import { isFairGenerator } from '../../parts/identity.js';
import { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { Round } from '../round.js';
import type { Codemaker } from './players.js';

@injectable()
export class RandomCodemaker extends Spreadable implements Codemaker {
  constructor(
    @inject(Round) private readonly round: Round,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
  ) {
    super();
  }

  makeSecret(): Result<Code> {
    return this.round.drawSecret(checked('randomGenerator', this.random));
  }

  isFair(): boolean {
    return isFairGenerator(this.random);
  }
}
