import { inject, injectFromBase, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { counted } from '../core/text.js';
import type { Feedback } from './feedback.js';
import { fill } from './messages.js';
import { Peg } from './peg.js';
import { Rules } from './rules.js';
import {
  type Counts,
  type Mark,
  packCounts,
  packMarks,
  scoreByCounts,
  scoreByPosition,
  sortedMarks,
  unpackCounts,
  unpackMarks,
} from './scoring.js';

function explainLabels({ feedbackLabels: { exact, partial } }: Rules, { noun }: Peg): string {
  return `${exact}: right ${noun}, right place.\n${partial}: right ${noun}, wrong place.`;
}

/** The classic scoring, which three built-ins put into different words. */
@injectable()
export abstract class CountingFeedback implements Feedback {
  readonly score: Feedback['score'] = scoreByCounts;

  constructor(
    @inject(Rules) protected readonly rules: Rules,
    @inject(Peg) protected readonly peg: Peg,
  ) {}

  abstract describe(reply: number): string;

  write(reply: number): string {
    const { exact, partial } = this.counts(reply);
    return `${exact},${partial}`;
  }

  read(text: string): Result<number> {
    const { pegs } = this.rules;
    const numbers = /^(\d+)\s*[,/\s]\s*(\d+)$/.exec(text.trim());
    if (!numbers) return fail('A reply is two numbers, exact then partial, as in 1,2.');
    const counts = { exact: Number(numbers[1]), partial: Number(numbers[2]) };
    if (counts.exact + counts.partial <= pegs) return ok(packCounts(counts, pegs));
    return fail(`Exact and partial add up to more than the ${counted(pegs, 'peg')} of a row.`);
  }

  explain(): string {
    return `${explainLabels(this.rules, this.peg)}\nThe order of the marks means nothing.`;
  }

  marks(reply: number): Mark[] {
    return sortedMarks(this.counts(reply), this.rules.pegs);
  }

  protected counts(reply: number): Counts {
    return unpackCounts(reply, this.rules.pegs);
  }
}

@injectable()
@injectFromBase()
export class MarksFeedback extends CountingFeedback {
  describe(reply: number): string {
    const labels = this.rules.feedbackLabels;
    const shown = this.marks(reply).filter((mark) => mark !== 'none');
    return shown.length === 0 ? labels.none : shown.map((mark) => labels[mark]).join(' ');
  }
}

@injectable()
@injectFromBase()
export class CountsFeedback extends CountingFeedback {
  describe(reply: number): string {
    const { exact, partial } = this.counts(reply);
    const { coloursCorrect, positionsCorrect } = this.rules.messages;
    return [
      fill(coloursCorrect, { count: exact + partial }),
      fill(positionsCorrect, { count: exact }),
    ].join('\n');
  }

  override explain(): string {
    return `A reply says how many ${this.peg.noun}s are correct, then how many of those are in the right place, but not which.`;
  }
}

@injectable()
@injectFromBase()
export class TallyFeedback extends CountingFeedback {
  describe(reply: number): string {
    const { exact, partial } = this.counts(reply);
    const labels = this.rules.feedbackLabels;
    return `${labels.exact}: ${exact}, ${labels.partial}: ${partial}`;
  }
}

const WRITTEN: Readonly<Record<Mark, string>> = { exact: 'x', partial: 'o', none: '.' };

@injectable()
export class PositionalFeedback implements Feedback {
  readonly score: Feedback['score'] = scoreByPosition;

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Peg) private readonly peg: Peg,
  ) {}

  describe(reply: number): string {
    const labels = this.rules.feedbackLabels;
    if (reply === 0) return labels.none;
    return this.marks(reply)
      .map((mark) => (mark === 'none' ? '-' : labels[mark]))
      .join(' ');
  }

  write(reply: number): string {
    return this.marks(reply)
      .map((mark) => WRITTEN[mark])
      .join('');
  }

  read(text: string): Result<number> {
    const signs = text.toLowerCase().replace(/[\s,]/g, '');
    if (signs.length !== this.rules.pegs || !/^[xo.]+$/.test(signs)) {
      return fail('A reply has one sign for each peg: x (exact), o (partial) or . (neither).');
    }
    const toMark = (sign: string): Mark =>
      sign === WRITTEN.exact ? 'exact' : sign === WRITTEN.partial ? 'partial' : 'none';
    return ok(packMarks([...signs].map(toMark)));
  }

  explain(): string {
    return `${explainLabels(this.rules, this.peg)}\nEach mark belongs to the peg in the same place.`;
  }

  marks(reply: number): Mark[] {
    return unpackMarks(reply, this.rules.pegs);
  }
}

export const FEEDBACKS = {
  marks: MarksFeedback,
  counts: CountsFeedback,
  tally: TallyFeedback,
  positional: PositionalFeedback,
};
