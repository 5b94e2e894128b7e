import type { Strategy } from '../../../config/players.js';
import { sum, totalOf } from '../../../core/lists.js';
import type { Result } from '../../../core/result.js';
import type { Code } from '../../../parts/code.js';

export interface AnalysisRequest {
  readonly strategy: Strategy;
  readonly opening?: Code;
  readonly maxDepth?: number;
  /** For `lookahead`: how many guesses are tried at each position. */
  readonly width?: number;
  readonly threads?: number;
  readonly onProgress?: (fraction: number) => void;
  /** Is told where a long optimal search stands, from its first second on. */
  readonly onBounds?: (bounds: Bounds) => void;
}

export interface Bounds {
  /** The total of the best strategy that is known, if any is. */
  readonly best?: number;
  /** No strategy has a smaller total. */
  readonly least: number;
}

export interface Tree {
  readonly guess: string;
  readonly next: Readonly<Record<string, Tree>>;
}

/** How a strategy does against every secret. */
export interface Analysis {
  readonly strategy: string;
  readonly secrets: number;
  readonly total: number;
  readonly average: number;
  readonly worst: number;
  readonly opening: string;
  /** How many secrets are found with 1, 2, 3, … guesses. */
  readonly distribution: readonly number[];
  /** Fails for a Codebreaker that does not always make the same guess from the same rows. */
  tree(): Result<Tree>;
}

export function analysisOf(
  strategy: string,
  opening: string,
  distribution: readonly number[],
  tree: Analysis['tree'],
): Analysis {
  const secrets = sum(distribution);
  const total = totalOf(distribution);
  const figures = {
    strategy,
    secrets,
    total,
    average: total / secrets,
    worst: distribution.length,
    opening,
    distribution,
  };
  // Not enumerable, so that the result equals what `analyse --json` prints.
  return Object.defineProperty(figures, 'tree', { value: tree }) as Analysis;
}
