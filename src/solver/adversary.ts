import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { run } from '../core/task.js';
import type { Code, Row } from '../mastermind/code.js';
import type { Codemaker } from '../mastermind/players.js';
import { Locator, MAX_CODES_LISTED } from './locator.js';

/** Commits to no secret. It gives the reply that keeps most secrets alive, and never lies. */
@injectable()
export class Adversary implements Codemaker {
  constructor(@inject(Locator) private readonly locator: Locator) {}

  /** A stand-in until the first guess. */
  async makeSecret(): Promise<Result<Code>> {
    const refusal = this.locator.tooLarge('the adversary', MAX_CODES_LISTED);
    if (refusal) return fail(refusal);
    const first = await run(this.locator.firstSecret([]));
    return first ? ok(first) : fail('The rules leave no legal secret.');
  }

  /** The lowest secret of the largest part. Of equal parts, the lowest reply is given. */
  async dodge(guess: Code, history: readonly Row[]): Promise<Code> {
    const { space, position } = await run(this.locator.locate(history));
    const [largest] = space
      .split(space.codes.indexOf(guess), position.secrets)
      .sort((a, b) => b.secrets.length - a.secrets.length);
    return largest ? space.codes.at(largest.secrets[0]!) : guess;
  }
}
