import type { Code } from '../../parts/code.js';
import { type Feedback, scoreRow } from '../../parts/feedback/feedback.js';
import type { Situation } from './space.js';

export interface Split {
  readonly couldWin: boolean;
  /** How many of the other possible secrets give each reply. */
  readonly sizes: ReadonlyMap<number, number>;
}

/** For any code, also one that the solver's list or sample lacks. */
export function splitBy(feedback: Feedback, { space, position }: Situation, guess: Code): Split {
  const sizes = new Map<number, number>();
  let couldWin = false;
  for (const secret of position.secrets) {
    const { reply, won } = scoreRow(feedback, space.codes.at(secret), guess);
    if (won) couldWin = true;
    else sizes.set(reply, (sizes.get(reply) ?? 0) + 1);
  }
  return { couldWin, sizes };
}
