import { inject, injectable } from 'inversify';
import { sum } from '../../core/lists.js';
import { TaskRunner } from '../../core/task-runner.js';
import type { Task } from '../../core/task.js';
import type { Code, Row } from '../../parts/code.js';
import { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { Feedback, fits, scoreRow } from '../../parts/feedback/feedback.js';
import { Line } from '../../parts/line/line.js';
import { Wording } from '../../wording/wording.js';
import { PerfectPlay } from '../solver/perfect-play.js';
import { chooseQuickly } from '../solver/sampling.js';
import { SecretFinder } from '../solver/secret-finder.js';
import type { Situation } from '../solver/space.js';

export interface RowReview {
  readonly guess: string;
  /** Secrets possible before and after the row. */
  readonly before: number;
  readonly after: number;
  /** Whether the figures come from a sample. */
  readonly estimated: boolean;
  /** What had ruled the guess out as the secret: a row (from 1), or the rules themselves. */
  readonly ruledOutBy?: number | 'rules';
  /** The most informative guess. */
  readonly best: string;
  /** The information that the guess could be expected to give, as a percentage of the best's. */
  readonly skill: number;
  /** The percentage of possible secrets that would have left more; ties count half. */
  readonly luck?: number;
  /** Perfect play's guess, and the expected guesses lost against it, where these can be proved. */
  readonly perfect?: { readonly guess: string; readonly lost: number };
}

/** The key of the part that holds the guess itself. No reply is negative. */
const WIN = -1;

@injectable()
export class Reviewer {
  constructor(
    @inject(SecretFinder) private readonly finder: SecretFinder,
    @inject(PerfectPlay) private readonly perfectPlay: PerfectPlay,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
    @inject(Line) private readonly line: Line,
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  refusal(rows: readonly Row[]): string | undefined {
    return (
      this.finder.tooLarge('forReview') ??
      (rows.length === 0 ? this.wording.say('nothingToReview') : undefined)
    );
  }

  /** Against a maker that picks its replies there is no luck to measure. */
  review(rows: readonly Row[], withLuck: boolean): Promise<RowReview[]> {
    return this.runner.run(this.reviewAll(rows, withLuck));
  }

  /** The last row, without the costly comparison with perfect play. It follows a move, and so cannot be stopped. */
  async rateLast(rows: readonly Row[]): Promise<RowReview> {
    return (await this.runner.finish(this.reviewAll(rows, false, false, rows.length - 1)))[0]!;
  }

  /** Likewise, for every row. */
  rateAll(rows: readonly Row[]): Task<RowReview[]> {
    return this.reviewAll(rows, false, false);
  }

  private *reviewAll(
    rows: readonly Row[],
    withLuck: boolean,
    withPerfect: boolean = true,
    from: number = 0,
  ): Task<RowReview[]> {
    const reviews: RowReview[] = [];
    let provable = withPerfect;
    let before = yield* this.finder.locate(rows.slice(0, from));
    for (const [index, row] of [...rows.entries()].slice(from)) {
      const after = yield* this.finder.locate(rows.slice(0, index + 1));
      const { space, position } = before;
      const choice = yield* chooseQuickly(space, position, 'entropy');
      const best = choice.guess === undefined ? row.guess : space.codes.at(choice.guess);
      const parts = this.partSizes(before, row.guess);
      const perfect = provable ? yield* this.perfectPlay.compare(before, row.guess) : undefined;
      if (!perfect) provable = false;
      reviews.push({
        guess: this.line.format(row.guess),
        before: before.remaining,
        after: after.remaining,
        estimated: choice.sampled || before.remaining !== position.secrets.length,
        ruledOutBy: this.ruledOutBy(row.guess, position.rows),
        best: this.line.format(best),
        skill: skill(parts, this.partSizes(before, best)),
        luck: withLuck ? luck(parts, row.won ? WIN : row.reply) : undefined,
        perfect: perfect && { guess: this.line.format(perfect.perfectGuess), lost: perfect.lost },
      });
      before = after;
      this.runner.progress = reviews.length / rows.length;
      yield;
    }
    return reviews;
  }

  private ruledOutBy(guess: Code, earlier: readonly Row[]): RowReview['ruledOutBy'] {
    const index = earlier.findIndex((row) => !fits(this.feedback, guess, row));
    if (index >= 0) return index + 1;
    return this.checker.checkSecret(guess) ? 'rules' : undefined;
  }

  private partSizes({ space, position }: Situation, guess: Code): Map<number, number> {
    const sizes = new Map<number, number>();
    for (const secret of position.secrets) {
      const { reply, won } = scoreRow(this.feedback, space.codes.at(secret), guess);
      const key = won ? WIN : reply;
      sizes.set(key, (sizes.get(key) ?? 0) + 1);
    }
    return sizes;
  }
}

function information(parts: ReadonlyMap<number, number>): number {
  const total = sum(parts.values());
  return sum([...parts.values()].map((size) => (size / total) * Math.log2(total / size)));
}

function skill(parts: ReadonlyMap<number, number>, best: ReadonlyMap<number, number>): number {
  // With one secret left there is nothing to learn, and the only good move is to play it.
  if (information(best) === 0) return parts.has(WIN) ? 100 : 0;
  return Math.round(100 * Math.min(1, information(parts) / information(best)));
}

function luck(parts: ReadonlyMap<number, number>, outcome: number): number {
  const left = (key: number): number => (key === WIN ? 0 : (parts.get(key) ?? 1));
  const shares = [...parts].map(([key, size]) => size * (1 + Math.sign(left(key) - left(outcome))));
  return Math.round((50 * sum(shares)) / sum(parts.values()));
}
