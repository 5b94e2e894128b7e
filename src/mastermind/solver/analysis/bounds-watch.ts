import { clearTimeout, setTimeout } from 'node:timers';
import { totalOf } from '../../../core/lists.js';
import type { Space } from '../space.js';
import type { Bounds } from './analysis.js';
import { followHeuristic } from './follow.js';
import type { PlanJob } from './jobs.js';
import { distributionOf } from './plan.js';
import { Pool } from './pool.js';
/** A search that ends sooner needs no bounds, and should not pay for them. */
const QUIET_MS = 1_500;
const HEURISTICS = ['most-parts', 'entropy'] as const;

/** Reports a long search's bounds. Until it has finished an opening, the best total is a heuristic's. */
export class BoundsWatch {
  private bounds: Bounds = { least: 0 };
  private isLong = false;
  private isOver = false;
  private readonly timer: NodeJS.Timeout;

  constructor(
    space: Space,
    root: PlanJob,
    opening: number | undefined,
    private readonly report: (bounds: Bounds) => void,
  ) {
    // A plug-in that fails here fails in the search too, which reports it.
    this.timer = setTimeout(
      () => void this.playHeuristics(space, root, opening).catch(() => {}),
      QUIET_MS,
    );
  }

  update({ best = Infinity, least }: Bounds): void {
    const lowest = Math.min(best, this.bounds.best ?? Infinity);
    this.bounds = {
      best: lowest < Infinity ? lowest : undefined,
      least: Math.max(least, this.bounds.least),
    };
    if (this.isLong && !this.isOver) this.report(this.bounds);
  }

  close(): void {
    this.isOver = true;
    clearTimeout(this.timer);
  }

  private async playHeuristics(
    space: Space,
    root: PlanJob,
    opening: number | undefined,
  ): Promise<void> {
    this.isLong = true;
    for (const strategy of HEURISTICS) {
      const plan = this.isOver
        ? undefined
        : await followHeuristic(new Pool(space, 1), { ...root, strategy }, opening, () => {});
      this.update({ best: plan && totalOf(distributionOf(plan)), least: 0 });
    }
  }
}
