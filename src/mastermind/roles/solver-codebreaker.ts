import { inject, injectable } from 'inversify';
import { Players } from '../../config/players.js';
import { type Result, ok } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import type { Code, Row } from '../../parts/code.js';
import { Coach } from '../solver/coach.js';
import type { Codebreaker } from './players.js';

/** Plays what the coach would advise. */
@injectable()
export class SolverCodebreaker extends Spreadable implements Codebreaker {
  constructor(
    @inject(Players) private readonly players: Players,
    @inject(Coach) private readonly coach: Coach,
  ) {
    super();
  }

  async nextGuess(history: readonly Row[]): Promise<Result<Code>> {
    const advice = await this.coach.advise(history, this.players.strategy);
    return advice.ok ? ok(advice.value.guess) : advice;
  }

  strategyName(): string {
    return this.players.strategy;
  }

  refusal(): string | undefined {
    return this.coach.refusal(this.players.strategy);
  }
}
