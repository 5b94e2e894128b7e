import { inject, injectable } from 'inversify';
import { digest } from '../../core/digest.js';
import { range } from '../../core/lists.js';
import { sharesMethod } from '../../core/spreadable.js';
import { counted } from '../../core/text.js';
import { type Token, token } from '../../core/token.js';
import { refusalsOf, scoresOf } from '../../parts/behaviour.js';
import { type Code, drawCode, repeatedColour } from '../../parts/code.js';
import { ErrorChecker } from '../../parts/error-checker/error-checker.js';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Peg, nounOf, startsWithZero } from '../../parts/peg/peg.js';
import { SeededGenerator } from '../../parts/random-generator/built-ins.js';
import { Rules, joinLabels, withoutBlank } from '../../parts/rules.js';
import { Wording } from '../../wording/wording.js';

/** The parts as the config binds them, before any rebinding. */
export type ConfiguredParts = () => { peg: Peg; feedback: Feedback; checker: ErrorChecker };
export const ConfiguredParts: Token<ConfiguredParts> = token('ConfiguredParts');

const MAX_EXAMPLES_DRAWN = 100_000;

/** Puts the rules in force into words, by asking each part. */
@injectable()
export class Rulebook {
  private knownLabel?: string;

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(ErrorChecker) private readonly checker: ErrorChecker,
    @inject(ConfiguredParts) private readonly configured: ConfiguredParts,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  instructions(): string[] {
    const { rules, peg, feedback, checker, wording } = this;
    // "4 colours" would read as the size of the palette.
    const noun = peg.noun === 'colour' ? 'peg' : peg.noun;
    const goal = wording.say('ruleGoal', {
      row: wording.say('nounCount', { ...nounOf({ ...peg, noun }, wording), count: rules.pegs }),
      count: rules.guesses,
    });
    const restrictions = checker.explain?.() ?? this.configured().checker.explain?.();
    return [goal, restrictions, feedback.explain()].flatMap((text) =>
      text ? text.split('\n') : [],
    );
  }

  /** The palette's first colours in order. If those are illegal: the same shifted along, or any legal row. */
  exampleGuess(): Code {
    const { pegs, colours, listed } = this.rules;
    const isLegal = (code: Code): boolean => !this.checker.checkGuess(code, []);
    const runs = colours.map((_, first) => range(pegs).map((at) => (first + at) % colours.length));
    const isVaried = (code: Code): boolean => repeatedColour(code) === undefined && isLegal(code);
    let example =
      listed?.secrets.find(isVaried) ?? listed?.secrets.find(isLegal) ?? runs.find(isLegal);
    if (example) return example;
    const random = new SeededGenerator('example');
    for (let draw = 0; !example && draw < MAX_EXAMPLES_DRAWN; draw++) {
      example = [drawCode(random, pegs, colours.length, false)].find(isLegal);
    }
    return example ?? runs[0]!;
  }

  /**
   * Names the rules by what changes the play. Statistics are grouped by it and the daily puzzle is
   * drawn from it, so it is never translated, and its wording must not change.
   */
  label(): string {
    return (this.knownLabel ??= this.writeLabel());
  }

  private writeLabel(): string {
    const { rules, peg, feedback, checker } = this;
    const { pegs, guesses, repeats, leadingZero, exclude, blanks, listed } = rules;
    const configured = this.configured();
    const unit = peg.countedAs ?? configured.peg.countedAs;
    return joinLabels(
      counted(pegs, 'peg'),
      !listed?.givesPalette && counted(withoutBlank(rules).length, unit ?? 'colour'),
      counted(guesses, 'guess', 'guesses'),
      repeats !== true && (repeats ? 'no repeats in the secret' : 'no repeats'),
      unit && !leadingZero && startsWithZero([0], peg) && 'no leading zero',
      exclude.length > 0 && `${exclude.length} excluded (${digest(exclude.map(String).sort())})`,
      blanks && (blanks === true ? 'blanks' : 'blanks in guesses'),
      listed?.label,
      labelOf(feedback, configured.feedback, {
        difference: 'other scoring',
        methods: ['score'],
        observe: (part) => [...scoresOf(part, rules)],
      }),
      labelOf(checker, configured.checker, {
        difference: 'other rules',
        methods: ['checkSecret', 'checkGuess'],
        observe: (part) => Array.from(refusalsOf(part, configured.feedback, rules), Boolean),
      }),
    );
  }
}

interface Comparison<T> {
  readonly difference: string;
  /** The methods that decide the play. */
  readonly methods: readonly (keyof T)[];
  readonly observe: (part: T) => unknown[];
}

/** A rebound part that has no label of its own, and plays differently, is named by what it does. */
function labelOf<T extends Pick<Feedback, 'rulesLabel'>>(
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
