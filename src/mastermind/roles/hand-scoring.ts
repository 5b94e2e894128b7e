import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, Row } from '../../parts/code.js';
import { Feedback, fits, scoreRow } from '../../parts/feedback/feedback.js';
import { Line } from '../../parts/line/line.js';
import { Wording } from '../../wording/wording.js';
import { Coach } from '../solver/coach.js';

export interface Audit {
  /** The rows that stand, the first mis-scored one put right. */
  readonly rows: readonly Row[];
  /** The mis-scored rows, from 1. */
  readonly wrong: readonly number[];
  readonly report: string;
}

/** Checks the replies of a person who keeps the secret in their head. */
@injectable()
export class Scorekeeper {
  constructor(
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Line) private readonly line: Line,
    @inject(Coach) private readonly coach: Coach,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  async read(history: readonly Row[], guess: Code, text: string): Promise<Result<Row>> {
    const reply = this.feedback.read(text);
    return reply.ok ? ok(await this.coach.readRow(history, guess, reply.value)) : reply;
  }

  /** Refuses a row that leaves no possible secret. */
  async accept(history: readonly Row[], row: Row): Promise<Result<Row>> {
    const clash = await this.coach.findClash([...history, row]);
    return clash ? fail(this.wording.say('repliesClash', { clash })) : ok(row);
  }

  /** Guesses after a wrong reply were made on false grounds, so they are taken back. */
  audit(rows: readonly Row[], secret: Code): Audit {
    const { feedback, line, wording } = this;
    const wrong = [...rows.entries()].filter(([, row]) => !fits(feedback, secret, row));
    const findings = wrong.map(([index, { guess, reply }]) =>
      wording.say('misScored', {
        row: index + 1,
        guess: line.format(guess),
        right: feedback.write(feedback.score(secret, guess)),
        given: feedback.write(reply),
      }),
    );
    const [index, row] = wrong[0] ?? [];
    return {
      rows: row ? [...rows.slice(0, index), scoreRow(feedback, secret, row.guess)] : rows,
      wrong: wrong.map(([at]) => at + 1),
      report: findings.join('\n') || wording.say('repliesRight'),
    };
  }
}
