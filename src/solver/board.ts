import {
  type ErrorChecker,
  StandardErrorChecker,
  StrictErrorChecker,
  startsWithZero,
} from '../mastermind/error-checker.js';
import type { Feedback } from '../mastermind/feedback.js';
import type { Peg } from '../mastermind/peg.js';
import type { Rules } from '../mastermind/rules.js';
import { scoreByCounts, scoreByPosition } from '../mastermind/scoring.js';
import type { CodeList } from './code-list.js';
import { GeneralScorer } from './general-scorer.js';
import { KernelScorer, MAX_KERNEL_PEGS } from './kernel/kernel-scorer.js';
import type { Scorer } from './scorer.js';
import type { Board } from './space.js';

/** Parts are known by their very functions, so one that overrides anything gets no shortcut. */
export function describeBoard(
  rules: Rules,
  peg: Peg,
  feedback: Feedback,
  checker: ErrorChecker,
): Board {
  const checksLike = (known: ErrorChecker): boolean =>
    checker.checkGuess === known.checkGuess && checker.checkSecret === known.checkSecret;
  const guessing = checksLike(StandardErrorChecker.prototype)
    ? 'free'
    : checksLike(StrictErrorChecker.prototype)
      ? 'fitting'
      : 'custom';
  const scoring =
    feedback.score === scoreByCounts
      ? 'counts'
      : feedback.score === scoreByPosition
        ? 'positions'
        : 'custom';
  const evenSecrets =
    guessing !== 'custom' &&
    rules.exclude.length === 0 &&
    (rules.leadingZero || !startsWithZero([0], peg));
  return {
    pegs: rules.pegs,
    colours: rules.colours.length,
    distinct: guessing !== 'custom' && rules.repeats === false,
    guessing,
    scoring,
    evenSecrets,
    allSecret: evenSecrets && rules.repeats !== 'guesses-only',
  };
}

export function scorerFor(board: Board, codes: CodeList, feedback: Feedback): Scorer {
  const tuned = board.scoring === 'counts' && board.pegs <= MAX_KERNEL_PEGS;
  return tuned ? new KernelScorer(codes, board.colours) : new GeneralScorer(codes, feedback);
}
