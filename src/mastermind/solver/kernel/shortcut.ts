// Where every code may be played, the kernel can make a heuristic's choice alone, and no list of
// guesses has to pass through JavaScript. Each gives `undefined` where that does not pay.
import { type Strategy, isHeuristic } from '../../../config/players.js';
import { MEASURES } from '../measure.js';
import type { Position, Space } from '../space.js';
import { KernelScorer, MAX_SECRETS_PLANNED } from './kernel-scorer.js';

/** Past this, finding every symmetry costs less than rating the guesses that it would spare. */
const MAX_SECRETS_CHOSEN = 2_000;
/** The kernel cannot pause, so it gets half a second of a move, or 10 ms of a tree, at a time. */
const MAX_PAIRS = { choose: 1e9, plan: 1e7 };

export function chooseInKernel(
  space: Space,
  position: Position,
  strategy: Strategy,
): number | undefined {
  const most = Math.min(MAX_SECRETS_CHOSEN, MAX_PAIRS.choose / space.codes.length);
  const job = jobFor(space, position, strategy, most);
  return job?.scorer.choose(...job.given);
}

export function planInKernel(
  space: Space,
  position: Position,
  strategy: Strategy,
): number[] | undefined {
  const most = Math.min(MAX_SECRETS_PLANNED, MAX_PAIRS.plan / space.codes.length);
  const job = jobFor(space, position, strategy, most);
  return job?.scorer.plan(...job.given);
}

function jobFor(
  { scorer, board }: Space,
  { secrets, rows }: Position,
  strategy: Strategy,
  mostSecrets: number,
): { scorer: KernelScorer; given: Parameters<KernelScorer['choose']> } | undefined {
  const isRated = isHeuristic(strategy) && strategy !== 'first-consistent';
  const isOpen = board.guessing === 'free' && !board.sampled && !board.listed;
  if (!(scorer instanceof KernelScorer && isRated && isOpen) || secrets.length > mostSecrets)
    return undefined;
  const played = rows
    .flatMap(({ guess }) => guess)
    .reduce((bits, colour) => bits | (1 << colour), 0);
  return { scorer, given: [secrets, MEASURES[strategy], board.evenSecrets ? ~played : 0] };
}
