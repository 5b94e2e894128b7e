import { availableParallelism } from 'node:os';
import { isHeuristic } from '../../../config/players.js';
import { type Result, fail, ok } from '../../../core/result.js';
import { run } from '../../../core/task.js';
import type { Feedback } from '../../../parts/feedback/feedback.js';
import type { Line } from '../../../parts/line/line.js';
import type { PhraseKey } from '../../../wording/keys.js';
import type { Wording } from '../../../wording/wording.js';
import type { Codebreaker } from '../../roles/players.js';
import type { Estimator } from '../estimator.js';
import { MAX_CODES_LISTED, type SecretFinder } from '../secret-finder.js';
import type { Situation, Space } from '../space.js';
import {
  type Analysis,
  type AnalysisRequest,
  type Bounds,
  type Tree,
  analysisOf,
} from './analysis.js';
import { BoundsWatch } from './bounds-watch.js';
import type { CodebreakerTrial } from './codebreaker-trial.js';
import { followHeuristic } from './follow.js';
import { MAX_TREE_DEPTH } from './jobs.js';
import { type PlanNode, distributionOf, readPlan } from './plan.js';
import { Pool } from './pool.js';
import { searchOpenings } from './prove.js';

const MAX_CODES_PROVED = 20_000;
const MAX_CODES_LOOKED_AHEAD = 50_000;
export const USUAL_WIDTH = 8;
/** Below these sizes a job is over before a worker has started. */
const MIN_CODES_SHARED = { heuristic: 20_000, search: 1_500 };

/** Plays a strategy against every secret. */
export class Analyser {
  constructor(
    private readonly finder: SecretFinder,
    private readonly estimator: Estimator,
    private readonly line: Line,
    private readonly feedback: Feedback,
    private readonly trial: CodebreakerTrial,
    private readonly wording: Wording,
  ) {}

  async analyse(request: AnalysisRequest): Promise<Result<Analysis>> {
    const { strategy, maxDepth, width = USUAL_WIDTH, onProgress = () => {} } = request;
    const optimal = strategy === 'optimal';
    const start = await (isHeuristic(strategy)
      ? this.start('forAnalysis', MAX_CODES_LISTED)
      : optimal
        ? this.start('forOptimalSearch', MAX_CODES_PROVED)
        : this.start('forLookahead', MAX_CODES_LOOKED_AHEAD));
    if (!start.ok) return start;
    const { space, position } = start.value;
    if (tellsNothing(start.value)) return fail(this.blameReplies());

    const narrowing =
      strategy === 'lookahead'
        ? { width, bitsPerGuess: await run(this.estimator.measureBits()), lossCost: Infinity }
        : undefined;
    const pool = new Pool(space, threadsFor(space, request), narrowing);
    const root = { strategy, position, depth: maxDepth ?? Infinity };
    const opening = request.opening && space.codes.indexOf(request.opening);
    const search = isHeuristic(strategy) ? followHeuristic : searchOpenings;
    const watch =
      optimal && request.onBounds
        ? new BoundsWatch(space, root, opening, request.onBounds)
        : undefined;
    const plan = await search(pool, root, opening, (fraction: number, bounds?: Bounds) => {
      onProgress(fraction);
      if (bounds) watch?.update(bounds);
    }).finally(() => (pool.close(), watch?.close()));
    if (!plan) return fail(this.explainFailure(request));
    const tree = (): Result<Tree> => ok(this.write(space, readPlan(plan)));
    return ok(
      analysisOf(strategy, this.line.format(space.codes.at(plan[0]!)), distributionOf(plan), tree),
    );
  }

  /** For a Codebreaker of the user's, which can only be asked, round by round. */
  async measure(
    newCodebreaker: () => Codebreaker,
    request: Omit<AnalysisRequest, 'strategy'>,
  ): Promise<Result<Analysis>> {
    const start = await this.start('forAnalysis', MAX_CODES_LISTED);
    return start.ok ? this.trial.run(newCodebreaker, start.value, request) : start;
  }

  private async start(work: PhraseKey, limit: number): Promise<Result<Situation>> {
    const refusal = this.finder.tooLarge(work, limit);
    if (refusal) return fail(refusal);
    const situation = await run(this.finder.locate([]));
    return situation.remaining > 0 ? ok(situation) : fail(this.wording.say('noLegalSecret'));
  }

  private write(space: Space, { guess, next }: PlanNode): Tree {
    return {
      guess: this.line.format(space.codes.at(guess)),
      next: Object.fromEntries(
        next.map(([reply, node]) => [this.feedback.write(reply), this.write(space, node)]),
      ),
    };
  }

  private blameReplies(): string {
    return this.wording.say('repliesTellNothing', {
      name: this.feedback.rulesLabel?.() || 'Feedback',
    });
  }

  private explainFailure({ strategy, maxDepth, opening }: AnalysisRequest): string {
    const { wording } = this;
    const failure =
      maxDepth === undefined
        ? wording.say('analysisStuck', { strategy, count: MAX_TREE_DEPTH })
        : wording.say(strategy === 'optimal' ? 'noStrategyWithin' : 'strategyNotWithin', {
            strategy,
            count: maxDepth,
          });
    const rules = this.feedback.rulesLabel?.();
    return [
      failure,
      opening && wording.say('fromThatOpening'),
      maxDepth === undefined && rules && wording.say('underScoring', { name: rules }),
    ]
      .filter(Boolean)
      .join(' ');
  }
}

/** Whether no guess tells any two of many secrets apart, which would leave only trying them all. */
function tellsNothing({ space, position: { secrets } }: Situation): boolean {
  if (space.board.scoring !== 'custom' || secrets.length <= MAX_TREE_DEPTH) return false;
  return space.all.every((guess) => space.split(guess, secrets).length < 2);
}

function threadsFor({ scorer, board, codes }: Space, request: AnalysisRequest): number {
  // A user's parts are objects of this thread, and cannot be sent to another.
  if (!scorer.tuned || board.guessing === 'custom') return 1;
  const least = MIN_CODES_SHARED[isHeuristic(request.strategy) ? 'heuristic' : 'search'];
  return request.threads ?? (codes.length < least ? 1 : availableParallelism());
}
