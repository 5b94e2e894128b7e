import { injectFromBase, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import { narrowed } from '../../core/text.js';
import type { Code } from '../code.js';
import type { Feedback } from './feedback.js';
import { LabelledFeedback } from './labelled-feedback.js';
import { parseMarks } from './parse-marks.js';
import { type Mark, packMarks, scoreByPosition, unpackMarks } from './scoring.js';

const WRITTEN: Readonly<Record<Mark, string>> = { exact: 'x', partial: 'o', none: '.' };

@injectable()
@injectFromBase()
export class PositionalFeedback extends LabelledFeedback implements Feedback {
  static readonly summary: string = 'a mark for each peg';
  readonly replyShape: Feedback['replyShape'] = 'positions';

  score(secret: Code, guess: Code): number {
    return scoreByPosition(secret, guess);
  }

  describe(reply: number): string {
    if (reply === 0) return this.labelOf('none');
    return this.marks(reply)
      .map((mark) => (mark === 'none' ? '-' : this.labelOf(mark)))
      .join(' ');
  }

  write(reply: number): string {
    return this.marks(reply)
      .map((mark) => WRITTEN[mark])
      .join('');
  }

  read(text: string): Result<number> {
    if (narrowed(text).trim() === '0') return ok(0);
    const marks = parseMarks(text, this.rules.feedbackLabels);
    return marks?.length === this.rules.pegs
      ? ok(packMarks(marks))
      : fail(this.wording.say('replyNotPositions'));
  }

  explain(): string {
    return this.explainMarks('explainPositional');
  }

  marks(reply: number): Mark[] {
    return unpackMarks(reply, this.rules.pegs);
  }

  rulesLabel(): string {
    return 'positional';
  }
}
