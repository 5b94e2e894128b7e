/**
 * A strategy's tree as one flat list, which passes between threads far faster than objects do:
 * the guess, 1 if it can win, the number of branches, then each branch's reply and plan.
 */
export type Plan = number[];

export interface PlanNode {
  readonly guess: number;
  readonly next: readonly (readonly [reply: number, node: PlanNode])[];
}

export function startPlan(guess: number, canWin: boolean, branches: number): Plan {
  return [guess, Number(canWin), branches];
}

export function addBranch(plan: Plan, reply: number, branch: Plan): void {
  plan.push(reply);
  for (const word of branch) plan.push(word);
}

export function readPlan(plan: Plan): PlanNode {
  let at = 0;
  const readNode = (): PlanNode => {
    const guess = plan[at]!;
    at += 2;
    const next: [number, PlanNode][] = [];
    for (let left = plan[at++]!; left > 0; left--) next.push([plan[at++]!, readNode()]);
    return { guess, next };
  };
  return readNode();
}

/** How many secrets are found with 1, 2, 3, … guesses. */
export function distributionOf(plan: Plan): number[] {
  const found: number[] = [];
  let at = 0;
  const count = (depth: number): void => {
    found[depth] = (found[depth] ?? 0) + plan[at + 1]!;
    const branches = plan[at + 2]!;
    at += 3;
    for (let branch = 0; branch < branches; branch++) {
      at++;
      count(depth + 1);
    }
  };
  count(0);
  return found;
}
