import { injectFromBase, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code } from '../code.js';
import { nounOf } from '../peg/peg.js';
import type { Feedback } from './feedback.js';
import { LabelledFeedback } from './labelled-feedback.js';
import { parseCounts } from './parse-counts.js';
import {
  type Counts,
  type Mark,
  packCounts,
  scoreByCounts,
  sortedMarks,
  unpackCounts,
} from './scoring.js';

/** The classic scoring, which three built-ins put into different words. */
@injectable()
@injectFromBase()
export abstract class CountingFeedback extends LabelledFeedback implements Feedback {
  readonly replyShape: Feedback['replyShape'] = 'counts';

  score(secret: Code, guess: Code): number {
    return scoreByCounts(secret, guess);
  }

  abstract describe(reply: number): string;

  write(reply: number): string {
    const { exact, partial } = this.counts(reply);
    return `${exact},${partial}`;
  }

  read(text: string): Result<number> {
    const { pegs, feedbackLabels } = this.rules;
    const counts = parseCounts(text, (mark) => [this.labelOf(mark), feedbackLabels[mark]]);
    if (!counts) return fail(this.wording.say('replyNotCounts'));
    if (counts.exact + counts.partial <= pegs) return ok(packCounts(counts, pegs));
    return fail(this.wording.say('replyTooHigh', { count: pegs }));
  }

  explain(): string {
    return this.explainMarks('explainUnordered');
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
  static readonly summary: string = 'Black White';

  describe(reply: number): string {
    const shown = this.marks(reply).filter((mark) => mark !== 'none');
    return shown.map((mark) => this.labelOf(mark)).join(' ') || this.labelOf('none');
  }
}

@injectable()
@injectFromBase()
export class CountsFeedback extends CountingFeedback {
  static readonly summary: string = 'colours correct, then those in position';

  describe(reply: number): string {
    const { exact, partial } = this.counts(reply);
    return [
      this.wording.say('coloursCorrect', { count: exact + partial }),
      this.wording.say('positionsCorrect', { count: exact }),
    ].join('\n');
  }

  override explain(): string {
    return this.wording.say('explainCounts', nounOf(this.peg, this.wording));
  }
}

@injectable()
@injectFromBase()
export class TallyFeedback extends CountingFeedback {
  static readonly summary: string = 'Black: 1, White: 1';

  describe(reply: number): string {
    const { exact, partial } = this.counts(reply);
    return `${this.labelOf('exact')}: ${exact}, ${this.labelOf('partial')}: ${partial}`;
  }
}
