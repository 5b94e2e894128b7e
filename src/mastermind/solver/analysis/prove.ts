// The top level of the search, whole or narrow, with the parts of each opening shared among the threads.
// A part's limit counts the others at their bounds, so it is sound whichever finishes first.
import { run } from '../../../core/task.js';
import { type Option, byBound } from '../optimal/options.js';
import type { Part } from '../space.js';
import type { Bounds } from './analysis.js';
import type { PlanJob } from './jobs.js';
import { type Plan, addBranch, startPlan } from './plan.js';
import type { Pool, Thread } from './pool.js';

interface Proof {
  readonly option: Option;
  readonly cost: number;
  /** Each part, with the thread that remembers solving it. */
  readonly solvers: ReadonlyMap<Part, Thread>;
}

export async function searchOpenings(
  pool: Pool,
  root: PlanJob,
  opening: number | undefined,
  report: (fraction: number, bounds: Bounds) => void,
): Promise<Plan | undefined> {
  const { space, search } = pool.local;
  const options =
    opening === undefined
      ? (await run(search.options(root.position, root.depth, Infinity))).sort(byBound)
      : [{ guess: opening, bound: 0, rank: 0, branching: space.all.length }];
  let best: Proof | undefined;
  for (const [index, option] of options.entries()) {
    // An opening that comes earlier in the tie-break need only equal the best.
    const limit = best ? best.cost + Number(option.rank < best.option.rank) : Infinity;
    if (option.bound >= limit) continue;
    const proof = await tryOpening(pool, root, option, limit, (fraction, bound) => {
      const least = Math.min(bound, best?.cost ?? Infinity, options[index + 1]?.bound ?? Infinity);
      report((index + fraction) / options.length, { best: best?.cost, least: Math.floor(least) });
    });
    if (proof.cost < limit) best = proof;
  }
  return best && (await writeOut(pool, root, best));
}

async function tryOpening(
  pool: Pool,
  { position, depth }: PlanJob,
  option: Option,
  limit: number,
  report: (fraction: number, bound: number) => void,
): Promise<Proof> {
  const { search, space } = pool.local;
  const { branches, bound } = search.branch(position, option, depth, limit);
  const solvers = new Map<Part, Thread>();
  let [cost, done] = [bound, 0];
  report(0, cost);
  await pool.each(branches, async ({ part, known }, thread) => {
    if (cost >= limit) return;
    const next = space.after(position, option.guess, part);
    const room = limit - cost + known.cost;
    const found = await thread.cost({ position: next, depth: depth - 1, limit: room });
    cost += found - known.cost;
    solvers.set(part, thread);
    report((done += part.secrets.length) / position.secrets.length, cost);
  });
  return { option, cost, solvers };
}

async function writeOut(pool: Pool, root: PlanJob, { option, solvers }: Proof): Promise<Plan> {
  const { guess } = option;
  const parts = [...solvers.keys()].sort((a, b) => a.reply - b.reply);
  const branches = await Promise.all(
    parts.map((part) => {
      const position = pool.local.space.after(root.position, guess, part);
      return solvers.get(part)!.plan({ ...root, position, depth: root.depth - 1 });
    }),
  );
  const plan = startPlan(guess, root.position.secrets.includes(guess), parts.length);
  parts.forEach((part, index) => addBranch(plan, part.reply, branches[index]!));
  return plan;
}
