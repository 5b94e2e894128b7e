import { type Result, fail, ok } from '../../../core/result.js';
import { Pace } from '../../../core/task.js';
import type { Code, Row } from '../../../parts/code.js';
import type { Feedback } from '../../../parts/feedback/feedback.js';
import type { Line } from '../../../parts/line/line.js';
import type { Wording } from '../../../wording/wording.js';
import type { Codebreaker } from '../../roles/players.js';
import type { Round } from '../../round.js';
import type { Situation } from '../space.js';
import { type Analysis, type AnalysisRequest, type Tree, analysisOf } from './analysis.js';

/** Whatever the board, a Codebreaker that takes this many guesses counts as never finishing. */
const MAX_GUESSES = 2_000;

interface Branch {
  readonly guess: string;
  readonly next: Record<string, Branch>;
}

/** Plays a round against every secret, each with a fresh Codebreaker. */
export class CodebreakerTrial {
  constructor(
    private readonly newRound: () => Round,
    private readonly line: Line,
    private readonly feedback: Feedback,
    private readonly wording: Wording,
  ) {}

  async run(
    newCodebreaker: () => Codebreaker,
    { space, position }: Situation,
    { opening, maxDepth, onProgress }: Omit<AnalysisRequest, 'strategy'>,
  ): Promise<Result<Analysis>> {
    const limit = maxDepth ?? Math.min(MAX_GUESSES, 2 * space.codes.length);
    const found: number[] = [];
    const top: Record<string, Branch> = {};
    let [name, isTree] = ['', true];
    for (const [done, index] of position.secrets.entries()) {
      const [codebreaker, secret] = [newCodebreaker(), space.codes.at(index)];
      const rows = await this.play(codebreaker, secret, opening, limit);
      name = codebreaker.strategyName?.() ?? 'Codebreaker';
      if (!rows.ok) {
        return fail(
          this.wording.say('codebreakerFailed', {
            name,
            secret: this.line.format(secret),
            reason: rows.error,
          }),
        );
      }
      found[rows.value.length - 1] = (found[rows.value.length - 1] ?? 0) + 1;
      isTree &&= this.addTo(top, rows.value);
      onProgress?.((done + 1) / position.secrets.length);
    }
    const tree = (): Result<Tree> =>
      isTree ? ok(top.root!) : fail(this.wording.say('noTree', { name }));
    return ok(
      analysisOf(
        name,
        top.root!.guess,
        Array.from(found, (count) => count ?? 0),
        tree,
      ),
    );
  }

  private async play(
    codebreaker: Codebreaker,
    secret: Code,
    opening: Code | undefined,
    limit: number,
  ): Promise<Result<readonly Row[]>> {
    const pace = new Pace();
    const round = this.newRound();
    round.setSecret(secret);
    await pace.pause();
    while (!round.isWon) {
      const { rows } = round;
      if (rows.length === limit) return fail(this.wording.say('neverFinished', { count: limit }));
      const chosen = opening && rows.length === 0 ? ok(opening) : await codebreaker.nextGuess(rows);
      const row = chosen.ok ? round.guess(chosen.value) : chosen;
      if (!row.ok) return row;
      if (pace.isDue) await pace.pause();
    }
    return ok(round.rows);
  }

  /** False if an earlier round made another guess from the same rows. */
  private addTo(top: Record<string, Branch>, rows: readonly Row[]): boolean {
    let [branches, reply] = [top, 'root'];
    return rows.every((row) => {
      const guess = this.line.format(row.guess);
      const branch = (branches[reply] ??= { guess, next: {} });
      [branches, reply] = [branch.next, this.feedback.write(row.reply)];
      return branch.guess === guess;
    });
  }
}
