import { range } from '../core/lists.js';
import { counted, listed } from '../core/text.js';
import type { Code } from './code.js';
import { type ErrorChecker, StrictErrorChecker, startsWithZero } from './error-checker.js';
import type { Feedback } from './feedback.js';
import type { Line } from './line.js';
import type { Peg } from './peg.js';
import type { Rules } from './rules.js';

export interface Parts {
  readonly rules: Rules;
  readonly peg: Peg;
  readonly line: Line;
  readonly feedback: Feedback;
  readonly checker: ErrorChecker;
}

const MAX_EXCLUSIONS_NAMED = 4;

/** The palette's first colours in order, shifted along if the ErrorChecker objects. */
export function exampleGuess({ rules, checker }: Pick<Parts, 'rules' | 'checker'>): Code {
  const colours = rules.colours.length;
  const runs = range(colours).map((first) => range(rules.pegs).map((at) => (first + at) % colours));
  return runs.find((code) => !checker.checkGuess(code, [])) ?? runs[0]!;
}

export function writeInstructions(parts: Parts): string[] {
  const { rules, peg, feedback, checker } = parts;
  const strict = checker instanceof StrictErrorChecker;
  // "4 colours" would read as the size of the palette.
  const unit = peg.noun === 'colour' ? 'peg' : peg.noun;
  return [
    `Find the secret row of ${counted(rules.pegs, unit)} within ${counted(rules.guesses, 'guess', 'guesses')}.`,
    describeSecrets(parts),
    ...(strict ? ['Every guess must fit the earlier replies.'] : []),
    ...feedback.explain().split('\n'),
  ];
}

function describeSecrets({ rules, peg, line }: Parts): string {
  const { repeats, exclude, leadingZero } = rules;
  const sentences = [
    repeats === true
      ? `A ${peg.noun} may appear more than once.`
      : repeats === false
        ? `No ${peg.noun} may appear twice.`
        : `No ${peg.noun} appears twice in the secret, but your guesses may repeat one.`,
  ];
  if (!leadingZero && startsWithZero([0], peg)) sentences.push('The secret never starts with 0.');
  if (exclude.length > 0) {
    const named = exclude.slice(0, MAX_EXCLUSIONS_NAMED).map((code) => line.format(code));
    const others = exclude.length - named.length;
    if (others > 0) named.push(counted(others, 'other excluded code'));
    sentences.push(`The secret is never ${listed(named, 'or')}.`);
  }
  return sentences.join(' ');
}
