import { injectFromBase, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import { narrowed } from '../../core/text.js';
import type { Code } from '../code.js';
import type { Feedback } from './feedback.js';
import { LabelledFeedback } from './labelled-feedback.js';
import { countCorrectColours, countCorrectPositions } from './scoring.js';
/** A reply that is one number. */
@injectable()
@injectFromBase()
abstract class NumberFeedback extends LabelledFeedback {
  write(reply: number): string {
    return String(reply);
  }

  read(text: string): Result<number> {
    const { pegs } = this.rules;
    const digits = narrowed(text).trim();
    return /^\d+$/.test(digits) && Number(digits) <= pegs
      ? ok(Number(digits))
      : fail(this.wording.say('replyNotNumber', { count: pegs }));
  }
}

@injectable()
@injectFromBase()
export class ExactOnlyFeedback extends NumberFeedback implements Feedback {
  static readonly summary: string = 'only how many pegs are exact';

  score(secret: Code, guess: Code): number {
    return countCorrectPositions(secret, guess);
  }

  describe(reply: number): string {
    return this.wording.say('positionsCorrect', { count: reply });
  }

  explain(): string {
    return this.wording.say('explainExactOnly');
  }

  rulesLabel(): string {
    return 'exact only';
  }
}

@injectable()
@injectFromBase()
export class TotalOnlyFeedback extends NumberFeedback implements Feedback {
  static readonly summary: string = 'only how many pegs are exact or partial';

  score(secret: Code, guess: Code): number {
    return countCorrectColours(secret, guess);
  }

  describe(reply: number): string {
    return this.wording.say('inCommon', { count: reply });
  }

  explain(): string {
    return this.wording.say('explainTotalOnly');
  }

  rulesLabel(): string {
    return 'total only';
  }
}
