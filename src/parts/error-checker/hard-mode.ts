import { inject, injectable } from 'inversify';
import { SetupError } from '../../core/errors.js';
import { Spreadable } from '../../core/spreadable.js';
import { Wording } from '../../wording/wording.js';
import { checkInjected } from '../built-in.js';
import type { Code, Row } from '../code.js';
import { Feedback } from '../feedback/feedback.js';
import type { Mark } from '../feedback/scoring.js';
import { Peg } from '../peg/peg.js';
import { joinLabels } from '../rules.js';
import type { ErrorChecker } from './error-checker.js';
import { StandardErrorChecker } from './standard.js';

/** What a reply with a mark for each peg demands of later guesses, in hard mode. */
export interface Demand {
  readonly colour: number;
  /** The place where the colour has to stay. Without one, it has to occur `count` times. */
  readonly place?: number;
  readonly count: number;
}

/** Exact pegs first. */
export function demandsOf(guess: Code, marks: readonly Mark[]): Demand[] {
  const found = guess.filter((_, place) => marks[place] !== 'none');
  const countOf = (colour: number): number => found.filter((other) => other === colour).length;
  return [
    ...guess.flatMap((colour, place) =>
      marks[place] === 'exact' ? { colour, place, count: 1 } : [],
    ),
    ...guess.flatMap((colour, place) =>
      marks[place] === 'partial' ? { colour, count: countOf(colour) } : [],
    ),
  ];
}

export function meets(code: Code, { colour, place, count }: Demand): boolean {
  if (place !== undefined) return code[place] === colour;
  let found = 0;
  for (const peg of code) if (peg === colour) found++;
  return found >= count;
}

/** The hard mode of word games: exact pegs stay in place, and partial ones are used again. */
@injectable()
export class HardErrorChecker extends Spreadable implements ErrorChecker {
  static readonly summary: string =
    'with positional feedback: exact pegs stay in place, and partial ones are used again';
  static readonly stacks: boolean = true;

  constructor(
    @inject(StandardErrorChecker) readonly base: ErrorChecker,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Peg) private readonly peg: Peg,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
    checkInjected(this, base);
    if (feedback.replyShape !== 'positions' || !feedback.marks)
      throw new SetupError(HARD_NEEDS_POSITIONS);
  }

  checkSecret(code: Code): string | undefined {
    return this.base.checkSecret(code);
  }

  checkGuess(code: Code, history: readonly Row[]): string | undefined {
    return this.base.checkGuess(code, history) || this.checkAgainst(code, history);
  }

  explain(): string {
    return [this.base.explain?.(), this.wording.say('ruleHard')].filter(Boolean).join('\n');
  }

  rulesLabel(): string {
    return joinLabels(this.base.rulesLabel?.(), 'hard mode');
  }

  private checkAgainst(code: Code, history: readonly Row[]): string | undefined {
    const { feedback, peg, wording } = this;
    const missed = history
      .toReversed()
      .flatMap(({ guess, reply }) => demandsOf(guess, feedback.marks!(reply)))
      .find((demand) => !meets(code, demand));
    if (!missed) return undefined;
    const { colour, place, count } = missed;
    const name = wording.name(peg.faces[colour]!.name);
    return place === undefined
      ? wording.say('hardMustUse', { name, count })
      : wording.say('hardMustStay', { name, place: place + 1 });
  }
}

export const HARD_NEEDS_POSITIONS =
  'errorChecker: hard needs a reply with a mark for each peg. Use feedback: positional, or errorChecker: strict.';
