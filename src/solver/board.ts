import { sharesMethod } from '../core/spreadable.js';
import { StandardErrorChecker, StrictErrorChecker } from '../parts/error-checker/built-ins.js';
import type { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { CountingFeedback } from '../parts/feedback/counting-feedback.js';
import type { Feedback } from '../parts/feedback/feedback.js';
import { PositionalFeedback } from '../parts/feedback/positional-feedback.js';
import { type Peg, startsWithZero } from '../parts/peg/peg.js';
import type { Rules } from '../parts/rules.js';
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
  const checksLike = (part: ErrorChecker, known: ErrorChecker): boolean =>
    sharesMethod(part, known, 'checkGuess') && sharesMethod(part, known, 'checkSecret');
  const isStandard = (part?: ErrorChecker): boolean =>
    Boolean(part && checksLike(part, StandardErrorChecker.prototype));
  const isStrict =
    checksLike(checker, StrictErrorChecker.prototype) &&
    isStandard((checker as StrictErrorChecker).base);
  const guessing = isStandard(checker) ? 'free' : isStrict ? 'fitting' : 'custom';
  const scoresLike = (known: Feedback): boolean => sharesMethod(feedback, known, 'score');
  const scoring = scoresLike(CountingFeedback.prototype)
    ? 'counts'
    : scoresLike(PositionalFeedback.prototype)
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
