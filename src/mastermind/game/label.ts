import { inject, injectable } from 'inversify';
import { digest } from '../../core/digest.js';
import { sharesMethod } from '../../core/spreadable.js';
import { type Token, token } from '../../core/token.js';
import { refusalsOf, scoresOf } from '../../parts/behaviour.js';
import { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Peg } from '../../parts/peg/peg.js';
import { Rules, joinLabels } from '../../parts/rules.js';

/** The parts as the config binds them, before any rebinding. */
export type ConfiguredParts = () => { peg: Peg; feedback: Feedback; checker: ErrorChecker };
export const ConfiguredParts: Token<ConfiguredParts> = token('ConfiguredParts');

/** Supplies the pieces of the label that statistics are grouped by, such as "4 pegs, 6 colours". */
@injectable()
export class LabelSource {
  constructor(
    @inject(Rules) readonly rules: Rules,
    @inject(Peg) readonly peg: Peg,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
    @inject(ConfiguredParts) private readonly configured: ConfiguredParts,
  ) {}

  /** What the label counts, if not colours. */
  unit(): string | undefined {
    return this.peg.countedAs ?? this.configured().peg.countedAs;
  }

  scoringTrait(): string {
    return labelOfPart(this.feedback, this.configured().feedback, {
      difference: 'other scoring',
      methods: ['score'],
      observe: (part) => [...scoresOf(part, this.rules)],
    });
  }

  checkingTrait(): string {
    const { checker, feedback } = this.configured();
    return labelOfPart(this.checker, checker, {
      difference: 'other rules',
      methods: ['checkSecret', 'checkGuess'],
      observe: (part) => Array.from(refusalsOf(part, feedback, this.rules), Boolean),
    });
  }
}

interface Comparison<T> {
  readonly difference: string;
  /** The methods that decide the play. */
  readonly methods: readonly (keyof T)[];
  readonly observe: (part: T) => unknown[];
}

/** A rebound part that has no label of its own, and plays differently, is named by what it does. */
function labelOfPart<T extends Pick<Feedback, 'rulesLabel'>>(
  part: T,
  configured: T,
  { difference, methods, observe }: Comparison<T>,
): string {
  const expected = configured.rulesLabel?.() ?? '';
  const claimed = part.rulesLabel?.() ?? expected;
  if (claimed !== expected || methods.every((name) => sharesMethod(part, configured, name)))
    return claimed;
  const behaviour = digest(observe(part));
  const isSame = behaviour === digest(observe(configured));
  return isSame ? expected : joinLabels(expected, `${difference} (${behaviour})`);
}
