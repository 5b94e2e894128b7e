import { type Strategy, isHeuristic } from '../../../config/players.js';
import type { Task } from '../../../core/task.js';
import { chooseGuess } from '../heuristic.js';
import { planInKernel } from '../kernel/shortcut.js';
import type { Narrowing } from '../optimal/narrowing.js';
import { OptimalSearch } from '../optimal/search.js';
import type { Position, Space } from '../space.js';
import { type Plan, addBranch, startPlan } from './plan.js';

/** A piece of an analysis, as plain data. `depth` is how many guesses a secret may still take. */
export interface PlanJob {
  readonly strategy: Strategy;
  readonly position: Position;
  readonly depth: number;
}

export interface CostJob {
  readonly position: Position;
  readonly depth: number;
  readonly limit: number;
}

/** A user's ErrorChecker may forbid every useful guess for a while; this long counts as for ever. */
const MAX_IDLE_GUESSES = 10;

/** The tree is built by recursion, and replies that tell next to nothing would overflow the stack. */
export const MAX_TREE_DEPTH = 200;

/** Does the jobs of one thread. */
export class Jobs {
  private optimal?: OptimalSearch;

  constructor(
    readonly space: Space,
    private readonly narrowing?: Narrowing,
  ) {}

  get search(): OptimalSearch {
    return (this.optimal ??= new OptimalSearch(this.space, this.narrowing));
  }

  *cost({ position, depth, limit }: CostJob): Task<number> {
    return yield* this.search.cost(position, depth, limit);
  }

  *choose({ strategy, position, depth }: PlanJob): Task<number | undefined> {
    if (depth === 0 || position.rows.length >= MAX_TREE_DEPTH) return undefined;
    if (!isHeuristic(strategy)) return (yield* this.search.best(position, depth)).guess;
    return yield* chooseGuess(this.space, position, strategy);
  }

  /** Splits the secrets recursively, rather than play each game. `undefined` if some are lost. */
  *plan(job: PlanJob, idle: number = 0): Task<Plan | undefined> {
    const { strategy, position, depth } = job;
    const whole = depth === Infinity ? planInKernel(this.space, position, strategy) : undefined;
    if (whole) {
      yield;
      return whole;
    }
    const guess = idle < MAX_IDLE_GUESSES ? yield* this.choose(job) : undefined;
    if (guess === undefined) return undefined;
    const parts = this.space.split(guess, position.secrets);
    const plan = startPlan(guess, position.secrets.includes(guess), parts.length);
    for (const part of parts) {
      if (part.secrets.length === 1 && depth > 1 && this.space.board.guessing !== 'custom') {
        addBranch(plan, part.reply, startPlan(part.secrets[0]!, true, 0));
        continue;
      }
      const next = {
        strategy,
        position: this.space.after(position, guess, part),
        depth: depth - 1,
      };
      const stuck = part.secrets.length === position.secrets.length;
      const branch = yield* this.plan(next, stuck ? idle + 1 : 0);
      if (!branch) return undefined;
      addBranch(plan, part.reply, branch);
    }
    return plan;
  }
}
