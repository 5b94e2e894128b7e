import { inject, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import type { Code } from '../../parts/code.js';
import { checked } from '../../parts/contracts.js';
import { isFairGenerator } from '../../parts/identity.js';
import { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { WordBag } from '../../parts/random-generator/word-bag.js';
import { Round } from '../round.js';
import type { Codemaker } from './players.js';

@injectable()
export class RandomCodemaker extends Spreadable implements Codemaker {
  constructor(
    @inject(Round) private readonly round: Round,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(WordBag) private readonly bag: WordBag,
  ) {
    super();
  }

  makeSecret(): Result<Code> {
    const random = checked('randomGenerator', this.random);
    return this.round.drawSecret(random, (words) => this.bag.pick(words, random));
  }

  isFair(): boolean {
    return isFairGenerator(this.random);
  }
}
