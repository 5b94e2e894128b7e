import { sharesMethod } from '../../core/spreadable.js';
import { StrictErrorChecker } from '../../parts/error-checker/built-ins.js';
import type { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { HardErrorChecker } from '../../parts/error-checker/hard-mode.js';
import { StandardErrorChecker } from '../../parts/error-checker/standard.js';
import { CountingFeedback } from '../../parts/feedback/counting-feedback.js';
import type { Feedback } from '../../parts/feedback/feedback.js';
import { ExactOnlyFeedback, TotalOnlyFeedback } from '../../parts/feedback/number-feedback.js';
import { PositionalFeedback } from '../../parts/feedback/positional-feedback.js';
import { type Peg, startsWithZero } from '../../parts/peg/peg.js';
import type { Rules } from '../../parts/rules.js';
import type { CodeList } from './code-list.js';
import { GeneralScorer } from './general-scorer.js';
import { tunedScorer } from './kernel/tuned-scorer.js';
import type { Indices, Scorer } from './scorer.js';
import type { Board } from './space.js';

const SCORINGS: readonly (readonly [Board['scoring'], { prototype: Feedback }])[] = [
  ['counts', CountingFeedback],
  ['positions', PositionalFeedback],
  ['exact', ExactOnlyFeedback],
  ['total', TotalOnlyFeedback],
];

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
  const addsToStandard = (known: ErrorChecker): boolean =>
    checksLike(checker, known) && isStandard((checker as { base?: ErrorChecker }).base);
  const known = SCORINGS.find(([, { prototype }]) => sharesMethod(feedback, prototype, 'score'));
  const scoring = known?.[0] ?? 'custom';
  const isStrict = addsToStandard(StrictErrorChecker.prototype);
  const isHard =
    addsToStandard(HardErrorChecker.prototype) &&
    scoring === 'positions' &&
    sharesMethod<Feedback>(feedback, PositionalFeedback.prototype, 'marks');
  const guessing = isStandard(checker) ? 'free' : isStrict ? 'fitting' : isHard ? 'hard' : 'custom';
  const evenSecrets =
    guessing !== 'custom' &&
    rules.exclude.length === 0 &&
    !rules.listed &&
    rules.blanks !== 'guesses-only' &&
    (rules.leadingZero || !startsWithZero([0], peg));
  return {
    pegs: rules.pegs,
    colours: rules.colours.length,
    distinct: guessing !== 'custom' && rules.repeats === false,
    guessing,
    scoring,
    listed: rules.listed !== undefined,
    evenSecrets,
    allSecret: evenSecrets && rules.repeats !== 'guesses-only',
  };
}

/** `secrets` are all that it will ever be asked about. */
export function scorerFor(
  board: Board,
  codes: CodeList,
  secrets: Indices,
  feedback: Feedback,
): Scorer {
  return tunedScorer(board, codes) ?? new GeneralScorer(codes, feedback, secrets);
}
