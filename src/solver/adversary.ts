import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { Spreadable } from '../core/spreadable.js';
import { TaskRunner } from '../core/task-runner.js';
import type { Codemaker } from '../mastermind/players.js';
import type { Code, Row } from '../parts/code.js';
import { Wording } from '../wording/wording.js';
import { MAX_CODES_LISTED, SecretFinder } from './secret-finder.js';

/** Commits to no secret. It gives the reply that keeps most secrets alive, and never lies. */
@injectable()
export class Adversary extends Spreadable implements Codemaker {
  constructor(
    @inject(SecretFinder) private readonly finder: SecretFinder,
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
  }

  /** A stand-in until the first guess. */
  async makeSecret(): Promise<Result<Code>> {
    const refusal = this.refusal();
    if (refusal) return fail(refusal);
    const first = await this.runner.run(this.finder.firstSecret([]));
    return first ? ok(first) : fail(this.wording.say('noLegalSecret'));
  }

  /** The lowest secret of the largest part. Of equal parts, the lowest reply is given. */
  async dodge(guess: Code, history: readonly Row[]): Promise<Code> {
    const { space, position } = await this.runner.run(this.finder.locate(history));
    const [largest] = space
      .split(space.codes.indexOf(guess), position.secrets)
      .sort((a, b) => b.secrets.length - a.secrets.length);
    return largest ? space.codes.at(largest.secrets[0]!) : guess;
  }

  /** Its rounds have records of their own. */
  isFair(): boolean {
    return true;
  }

  refusal(): string | undefined {
    return this.finder.tooLarge('forAdversary', MAX_CODES_LISTED);
  }
}
