import type { Heuristic } from '../../config/players.js';
import type { Task } from '../../core/task.js';
import { BestGuess } from './best-guess.js';
import { chooseInKernel } from './kernel/shortcut.js';
import { MEASURES } from './measure.js';
import type { Indices } from './scorer.js';
import type { Position, Space } from './space.js';
import { Symmetry } from './symmetry.js';

/**
 * The heuristic's guess, or `undefined` if no guess is legal. Ties go to a guess that could be the
 * secret, then to the lowest code.
 */
export function* chooseGuess(
  space: Space,
  position: Position,
  heuristic: Heuristic,
): Task<number | undefined> {
  const quick = chooseInKernel(space, position, heuristic);
  if (quick !== undefined) return quick;
  const { secrets } = position;
  const possible = yield* space.legal(secrets, position);
  // Of two secrets, either one tells both apart.
  if (heuristic === 'first-consistent' || secrets.length <= 2) {
    if (possible.length > 0) return possible[0];
  }
  const measure = MEASURES[heuristic === 'first-consistent' ? 'knuth' : heuristic];
  const best = new BestGuess(space.scorer, secrets, measure);
  yield* best.consider(new Symmetry(space, position).reduce(possible));
  if (best.isBeatenBy(0)) yield* best.consider(yield* guessesWorthRating(space, position));
  return best.guess;
}

export function* guessesWorthRating(space: Space, position: Position): Task<Indices> {
  const symmetry = new Symmetry(space, position);
  if (space.board.guessing === 'free') return symmetry.representatives();
  return symmetry.reduce(yield* space.legal(space.all, position));
}
