// Depth-first branch and bound. A position's cost is the total of guesses over all its secrets.
// Each search has a limit, and returns the cost if that is below it, else a bound at or above it.
// `depth` is how many guesses any one secret may still take.
import type { Task } from '../../../core/task.js';
import type { Indices } from '../scorer.js';
import type { Part, Position, Space } from '../space.js';
import { leastCost } from './bounds.js';
import { estimate, glance, trivialCost } from './estimate.js';
import { type Knowledge, Memo } from './memo.js';
import { MAX_SECRETS_AT_FULL_WIDTH, type Narrowing, listPromising } from './narrowing.js';
import { type Option, byBound, listOptions } from './options.js';

const MAX_SECRETS_HOPEFUL = 32;
const GUESSES_SCOUTED = 3;
/** A smaller part is solved about as quickly as it is probed. */
const MIN_SECRETS_PROBED = 20;

/** A part, with what is known of its cost so far. */
export interface Branch {
  readonly part: Part;
  known: Knowledge;
}

/** With a `narrowing` it proves nothing: a cost is then the least that its few guesses reach. */
export class OptimalSearch {
  private readonly lossCost: number;
  private readonly memo?: Memo;
  /** Where only fitting codes may be played, those codes settle the secrets and the cost. */
  private readonly memoByGuesses?: Memo;

  constructor(
    private readonly space: Space,
    private readonly narrowing?: Narrowing,
  ) {
    this.lossCost = narrowing?.lossCost ?? Infinity;
    const { guessing, allSecret } = space.board;
    // Otherwise the legal guesses, and with them the cost, depend on the way to a set.
    if (guessing === 'free' || (guessing === 'fitting' && allSecret)) this.memo = new Memo();
    else if (guessing === 'fitting') this.memoByGuesses = new Memo();
  }

  *cost(position: Position, depth: number, limit: number): Task<number> {
    const { secrets } = position;
    const key = this.memoByGuesses ? yield* this.space.legal(this.space.all, position) : secrets;
    const known =
      this.memoByGuesses?.get(key, depth) ??
      this.recall(secrets, depth) ??
      this.estimate(secrets, depth);
    if (known.exact || known.cost >= limit) return known.cost;
    yield;
    // A small set mostly costs about its bound, and a tight limit leaves few guesses to list.
    const hope =
      secrets.length <= MAX_SECRETS_HOPEFUL && !this.narrowing
        ? Math.min(limit, known.cost + 2)
        : limit;
    let best = yield* this.tryOptions(position, depth, known.cost, hope);
    if (best === hope && hope < limit) best = yield* this.tryOptions(position, depth, hope, limit);
    (this.memo ?? this.memoByGuesses)?.set(key, depth, { cost: best, exact: best < limit });
    return best;
  }

  /** The first guess, in tie-break order, that keeps to the least cost. There is none if that is Infinity. */
  *best(position: Position, depth: number): Task<{ guess?: number; cost: number }> {
    const isTrivial = this.isTrivial(position.secrets, depth);
    // With nothing remembered, finding the cost first would be the same work twice.
    if (this.narrowing && !this.memo && !isTrivial) {
      const options = yield* this.options(position, depth, Infinity);
      const { option, cost } = yield* this.firstBest(position, options, depth, 0, Infinity);
      return { guess: option?.guess, cost };
    }
    const cost = yield* this.cost(position, depth, Infinity);
    if (cost === Infinity) return { cost };
    if (isTrivial) return { guess: position.secrets[0], cost };
    const options = yield* this.options(position, depth, cost + 1);
    return {
      guess: (yield* this.firstBest(position, options, depth, cost, cost + 1)).option?.guess,
      cost,
    };
  }

  /** The guesses to try that might cost less than `limit`, in tie-break order. */
  *options(position: Position, depth: number, limit: number): Task<Option[]> {
    const { space, narrowing } = this;
    if (!narrowing) return yield* listOptions(space, position, depth, limit);
    const share = Math.min(1, MAX_SECRETS_AT_FULL_WIDTH / position.secrets.length);
    const width = Math.ceil(narrowing.width * share);
    if (width > 1 || narrowing.width === 1)
      return yield* listPromising(space, position, depth, limit, narrowing, width);

    // There is time for only one guess here, so a search of width 1 tells which of a few that should be.
    const scout = new OptimalSearch(space, { ...narrowing, width: 1 });
    const few = yield* listPromising(space, position, depth, Infinity, narrowing, GUESSES_SCOUTED);
    const { option = few[0] } = yield* scout.firstBest(position, few, depth, 0, Infinity);
    return option && option.bound < limit ? [option] : [];
  }

  /** Replaces bounds by costs, part by part, until the limit is out of reach. */
  *costAfter(
    position: Position,
    option: Pick<Option, 'guess' | 'branching'>,
    depth: number,
    limit: number,
  ): Task<number> {
    const { branches, bound } = this.branch(position, option, depth, limit);
    let total = bound;
    // Most guesses miss the limit, and showing that each large part overruns its share of the slack
    // is far cheaper than solving a few. It is sound, since a search gives a bound under any limit.
    for (const branch of limit < Infinity ? branches : []) {
      const { part, known } = branch;
      if (total >= limit || part.secrets.length < MIN_SECRETS_PROBED) break;
      if (known.exact) continue;
      const share = Math.ceil(((limit - bound) * part.secrets.length) / position.secrets.length);
      const probe = known.cost + Math.min(share, limit - total);
      const cost = yield* this.cost(
        this.space.after(position, option.guess, part),
        depth - 1,
        probe,
      );
      total += cost - known.cost;
      branch.known = { cost, exact: cost < probe };
    }
    for (const { part, known } of branches) {
      if (total >= limit) break;
      if (known.exact) continue;
      const others = total - known.cost;
      const next = this.space.after(position, option.guess, part);
      total = others + (yield* this.cost(next, depth - 1, limit - others));
    }
    return total;
  }

  /** Splits a position and bounds each part, cheapest bounds first, stopping at the limit. */
  branch(
    { secrets }: Position,
    { guess, branching }: Pick<Option, 'guess' | 'branching'>,
    depth: number,
    limit: number,
  ): { branches: Branch[]; bound: number } {
    const branches: Branch[] = [];
    const unseen: Branch[] = [];
    let bound = secrets.length;
    const parts = this.space.split(guess, secrets);
    for (const part of parts.sort((a, b) => b.secrets.length - a.secrets.length)) {
      const recalled = this.recall(part.secrets, depth - 1);
      const cost = leastCost(part.secrets.length, branching, depth - 1, this.lossCost);
      const branch = { part, known: recalled ?? { cost, exact: false } };
      branches.push(branch);
      if (!recalled) unseen.push(branch);
      bound += branch.known.cost;
    }
    const unsettled: Branch[] = [];
    for (const branch of unseen) {
      if (bound >= limit) break;
      const known = glance(this.space, branch.part.secrets, depth - 1);
      if (known?.exact) this.memo?.set(branch.part.secrets, depth - 1, known);
      else unsettled.push(branch);
      if (!known) continue;
      bound += known.cost - branch.known.cost;
      branch.known = known;
    }
    // A small part is cheaper to survey, and gains about as much.
    for (const branch of unsettled.reverse()) {
      if (bound >= limit) break;
      const known = this.estimate(branch.part.secrets, depth - 1);
      bound += known.cost - branch.known.cost;
      branch.known = known;
    }
    return { branches, bound };
  }

  /** The least cost below `limit`, else `limit`. No guess can cost less than `least`. */
  private *tryOptions(
    position: Position,
    depth: number,
    least: number,
    limit: number,
  ): Task<number> {
    const options = yield* this.options(position, depth, limit);
    // A narrow search has the most promising first already.
    return (yield* this.firstBest(
      position,
      this.narrowing ? options : options.sort(byBound),
      depth,
      least,
      limit,
    )).cost;
  }

  private *firstBest(
    position: Position,
    options: readonly Option[],
    depth: number,
    least: number,
    limit: number,
  ): Task<{ cost: number; option?: Option }> {
    let best: { cost: number; option?: Option } = { cost: limit };
    for (const option of options) {
      if (best.cost <= least) break;
      if (option.bound >= best.cost) continue;
      const cost = yield* this.costAfter(position, option, depth, best.cost);
      if (cost < best.cost) best = { cost, option };
    }
    return best;
  }

  private isTrivial(secrets: Indices, depth: number): boolean {
    return (secrets.length <= 2 || depth === 1) && this.space.board.guessing !== 'custom';
  }

  private recall(secrets: Indices, depth: number): Knowledge | undefined {
    if (this.isTrivial(secrets, depth) || depth === 0)
      return trivialCost(secrets.length, depth, this.lossCost);
    return this.memo?.get(secrets, depth);
  }

  private estimate(secrets: Indices, depth: number): Knowledge {
    // A survey of all the codes would cost more than a narrow search among the few that are legal.
    if (this.narrowing && this.space.board.guessing !== 'free')
      return {
        cost: leastCost(secrets.length, secrets.length, depth, this.lossCost),
        exact: false,
      };
    const known = estimate(this.space, secrets, depth, this.lossCost);
    this.memo?.set(secrets, depth, known);
    return known;
  }
}
