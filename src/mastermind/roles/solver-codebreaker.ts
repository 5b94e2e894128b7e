import { inject, injectable } from 'inversify';
import { type Result, ok } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import type { Code, Row } from '../../parts/code.js';
import { SolverKit } from '../solver/kit.js';
import type { Codebreaker } from './players.js';

/** Plays by the config's strategy. */
@injectable()
export class SolverCodebreaker extends Spreadable implements Codebreaker {
  constructor(@inject(SolverKit) private readonly kit: SolverKit) {
    super();
  }

  async nextGuess(history: readonly Row[], guessesLeft?: number): Promise<Result<Code>> {
    const { strategy } = this.kit.parts.config.players;
    const advice = await this.kit.coach.advise(history, { strategy, guessesLeft });
    return advice.ok ? ok(advice.value.guess) : advice;
  }

  strategyName(): string {
    return this.kit.parts.config.players.strategy;
  }

  refusal(): string | undefined {
    return this.kit.coach.refusal(this.kit.parts.config.players.strategy);
  }
}
