import { inject, injectable } from 'inversify';
import { type Result, ok } from '../../core/result.js';
import type { Code, Row } from '../../mastermind/code.js';
import type { Codebreaker } from '../../mastermind/players.js';
import { Coach } from '../../solver/coach.js';
import { Players } from '../seats.js';

/** Plays what the coach would advise. */
@injectable()
export class SolverCodebreaker implements Codebreaker {
  constructor(
    @inject(Players) private readonly players: Players,
    @inject(Coach) private readonly coach: Coach,
  ) {}

  async nextGuess(history: readonly Row[]): Promise<Result<Code>> {
    const advice = await this.coach.advise(history, this.players.strategy);
    return advice.ok ? ok(advice.value.guess) : advice;
  }
}
