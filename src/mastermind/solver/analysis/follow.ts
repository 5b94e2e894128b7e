import { run } from '../../../core/task.js';
import type { PlanJob } from './jobs.js';
import { type Plan, addBranch, startPlan } from './plan.js';
import type { Pool } from './pool.js';

/** Dividing a job is work for this thread alone, so it goes only as far as an even load needs. */
const JOBS_PER_THREAD = 2;
/** Keeps a progress bar moving on a large board. */
const MAX_SECRETS_PER_JOB = 10_000;

/** Builds its part of the plan once the jobs below it are done. */
type Assemble = () => Plan | undefined;

/** A heuristic's whole tree. The top is played here, and what hangs from it is shared out. */
export async function followHeuristic(
  pool: Pool,
  root: PlanJob,
  opening: number | undefined,
  report: (fraction: number) => void,
): Promise<Plan | undefined> {
  const { space } = pool.local;
  const total = root.position.secrets.length;
  const largestJob = Math.min(MAX_SECRETS_PER_JOB, total / (JOBS_PER_THREAD * pool.threads));
  const plans = new Map<PlanJob, Plan | undefined>();

  async function divide(job: PlanJob, given?: number): Promise<Assemble> {
    const { position, depth } = job;
    const guess = given ?? (await run(pool.local.choose(job)));
    if (guess === undefined) return () => undefined;
    const branches: [reply: number, Assemble][] = [];
    for (const part of space.split(guess, position.secrets)) {
      const next = { ...job, position: space.after(position, guess, part), depth: depth - 1 };
      const size = part.secrets.length;
      if (size > largestJob && size < position.secrets.length) {
        branches.push([part.reply, await divide(next)]);
      } else {
        plans.set(next, undefined);
        branches.push([part.reply, () => plans.get(next)]);
      }
    }
    return () => {
      const plan = startPlan(guess, position.secrets.includes(guess), branches.length);
      for (const [reply, assemble] of branches) {
        const branch = assemble();
        if (!branch) return undefined;
        addBranch(plan, reply, branch);
      }
      return plan;
    };
  }

  const assemble = await divide(root, opening);
  const sizeOf = (job: PlanJob): number => job.position.secrets.length;
  const jobs = [...plans.keys()].sort((a, b) => sizeOf(b) - sizeOf(a));
  let done = 0;
  await pool.each(jobs, async (job, thread) => {
    plans.set(job, await thread.plan(job));
    report((done += sizeOf(job)) / total);
  });
  return assemble();
}
