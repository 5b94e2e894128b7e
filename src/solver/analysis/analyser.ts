import { availableParallelism } from 'node:os';
import { inject, injectable } from 'inversify';
import { sum } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import { run } from '../../core/task.js';
import { counted } from '../../core/text.js';
import type { Code } from '../../mastermind/code.js';
import { Feedback } from '../../mastermind/feedback.js';
import { Line } from '../../mastermind/line.js';
import { Locator, MAX_CODES_LISTED } from '../locator.js';
import type { Space } from '../space.js';
import type { Strategy } from '../strategy.js';
import { followHeuristic } from './follow.js';
import { type PlanNode, distributionOf, readPlan } from './plan.js';
import { Pool } from './pool.js';
import { proveOptimal } from './prove.js';

const MAX_CODES_PROVED = 20_000;
/** Below these sizes a job is over before a worker has started. */
const MIN_CODES_SHARED = { heuristic: 20_000, optimal: 1_500 };

export interface AnalysisRequest {
  readonly strategy: Strategy;
  readonly opening?: Code;
  readonly maxDepth?: number;
  readonly threads?: number;
  readonly onProgress?: (fraction: number) => void;
}

export interface Summary {
  readonly strategy: Strategy;
  readonly secrets: number;
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  readonly opening: string;
  readonly distribution: readonly number[];
}

export interface Tree {
  readonly guess: string;
  readonly next: Readonly<Record<string, Tree>>;
}

export interface Analysis {
  readonly summary: Summary;
  tree(): Tree;
}

/** Plays a strategy against every secret. */
@injectable()
export class Analyser {
  constructor(
    @inject(Locator) private readonly locator: Locator,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
  ) {}

  async analyse(request: AnalysisRequest): Promise<Result<Analysis>> {
    const { strategy, maxDepth, onProgress = () => {} } = request;
    const optimal = strategy === 'optimal';
    const refusal = optimal
      ? this.locator.tooLarge('the optimal search', MAX_CODES_PROVED)
      : this.locator.tooLarge('an analysis', MAX_CODES_LISTED);
    if (refusal) return fail(refusal);
    const { space, position, remaining } = await run(this.locator.locate([]));
    if (remaining === 0) return fail('The rules leave no legal secret.');

    const pool = new Pool(space, threadsFor(space, request));
    const root = { strategy, position, depth: maxDepth ?? Infinity };
    const opening = request.opening && space.codes.indexOf(request.opening);
    const search = optimal ? proveOptimal : followHeuristic;
    const plan = await search(pool, root, opening, onProgress).finally(() => pool.close());
    if (!plan) return fail(explainFailure(request));

    const distribution = distributionOf(plan);
    const total = sum(distribution.map((found, index) => found * (index + 1)));
    const summary: Summary = {
      strategy,
      secrets: remaining,
      total,
      average: total / remaining,
      worst: distribution.length,
      opening: this.line.format(space.codes.at(plan[0]!)),
      distribution,
    };
    return ok({ summary, tree: () => this.write(space, readPlan(plan)) });
  }

  private write(space: Space, { guess, next }: PlanNode): Tree {
    return {
      guess: this.line.format(space.codes.at(guess)),
      next: Object.fromEntries(
        next.map(([reply, node]) => [this.feedback.write(reply), this.write(space, node)]),
      ),
    };
  }
}

function threadsFor({ scorer, board, codes }: Space, request: AnalysisRequest): number {
  // A user's parts are objects of this thread, and cannot be sent to another.
  if (!scorer.tuned || board.guessing === 'custom') return 1;
  const least = MIN_CODES_SHARED[request.strategy === 'optimal' ? 'optimal' : 'heuristic'];
  return request.threads ?? (codes.length < least ? 1 : availableParallelism());
}

function explainFailure({ strategy, maxDepth, opening }: AnalysisRequest): string {
  const who = strategy === 'optimal' ? 'No strategy finds' : `${strategy} does not find`;
  const start = opening ? ' from that opening' : '';
  if (maxDepth === undefined)
    return `${who} every secret${start}: the legal guesses do not suffice.`;
  return `${who} every secret within ${counted(maxDepth, 'guess', 'guesses')}${start}.`;
}
