import {
  countCorrectColours,
  countCorrectPositions,
  scoreByPosition,
} from '../../../parts/feedback/scoring.js';
import type { CodeList } from '../code-list.js';
import type { Scorer } from '../scorer.js';
import type { Board } from '../space.js';
import { KernelScorer, MAX_KERNEL_PEGS } from './kernel-scorer.js';
import { SumScorer } from './sum-scorer.js';

const SUMS = {
  positions: scoreByPosition,
  exact: countCorrectPositions,
  total: countCorrectColours,
};

/** The kernel for a board's scoring, if there is one and the board fits it. */
export function tunedScorer(
  { scoring, pegs, colours }: Board,
  codes: CodeList,
): Scorer | undefined {
  if (scoring === 'custom') return undefined;
  try {
    if (scoring !== 'counts') return SumScorer.of(codes, colours, SUMS[scoring]);
    return pegs <= MAX_KERNEL_PEGS ? new KernelScorer(codes, colours) : undefined;
  } catch (error) {
    // With `--jitless` there is no WebAssembly, and under `ulimit -v` no address space for it.
    // On a processor without SIMD it does not compile.
    if (['ReferenceError', 'RangeError', 'CompileError'].includes((error as Error).name))
      return undefined;
    throw error;
  }
}
