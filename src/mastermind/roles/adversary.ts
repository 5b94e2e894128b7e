import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import type { Task } from '../../core/task.js';
import type { Code, Row } from '../../parts/code.js';
import { scoreRow } from '../../parts/feedback/feedback.js';
import { SolverKit } from '../solver/kit.js';
import { MAX_CODES_LISTED } from '../solver/secret-finder.js';
import type { Position, Space } from '../solver/space.js';
import type { Codemaker } from './players.js';

/** Commits to no secret. It gives the reply that keeps most secrets alive, and never lies. */
@injectable()
export class Adversary extends Spreadable implements Codemaker {
  constructor(@inject(SolverKit) private readonly kit: SolverKit) {
    super();
  }

  /** A stand-in until the first guess. */
  async makeSecret(): Promise<Result<Code>> {
    const refusal = this.refusal();
    if (refusal) return fail(refusal);
    const first = await this.kit.runner.run(this.kit.finder.firstSecret([]));
    return first ? ok(first) : fail(this.kit.parts.wording.say('noLegalSecret'));
  }

  /** The lowest secret of the largest part. Of equal parts, the lowest reply is given. */
  async dodge(guess: Code, history: readonly Row[]): Promise<Code> {
    const { space, position } = await this.kit.runner.run(this.kit.finder.locate(history));
    return this.kit.runner.run(this.largestPart(space, position, guess));
  }

  /** Its rounds have records of their own. */
  isFair(): boolean {
    return true;
  }

  refusal(): string | undefined {
    return this.kit.finder.tooLarge('forAdversary', MAX_CODES_LISTED, this.kit.finder.secretCount);
  }

  /** It asks the Feedback, because on a large board the guess need not be among the listed codes. */
  private *largestPart({ codes }: Space, { secrets }: Position, guess: Code): Task<Code> {
    const parts = new Map<number, { lowest: Code; size: number }>();
    for (const [at, secret] of secrets.entries()) {
      const code = codes.at(secret);
      const { reply, won } = scoreRow(this.kit.parts.feedback, code, guess);
      if (!won && !parts.has(reply)) parts.set(reply, { lowest: code, size: 0 });
      if (!won) parts.get(reply)!.size++;
      if (at % 4096 === 0) yield;
    }
    const [largest] = [...parts].sort(([a, one], [b, other]) => other.size - one.size || a - b);
    return largest?.[1].lowest ?? guess;
  }
}
