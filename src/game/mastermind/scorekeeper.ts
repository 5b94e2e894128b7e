import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, Row } from '../../mastermind/code.js';
import { Feedback, checkGuess, fits } from '../../mastermind/feedback.js';
import { Line } from '../../mastermind/line.js';
import { Coach } from '../../solver/coach.js';

export interface Audit {
  /** The rows that stand, the first mis-scored one put right. */
  readonly rows: readonly Row[];
  readonly findings: readonly string[];
}

/** Checks the replies of a person who keeps the secret in their head. */
@injectable()
export class Scorekeeper {
  constructor(
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Line) private readonly line: Line,
    @inject(Coach) private readonly coach: Coach,
  ) {}

  async read(history: readonly Row[], guess: Code, text: string): Promise<Result<Row>> {
    const reply = this.feedback.read(text);
    return reply.ok ? ok(await this.coach.readRow(history, guess, reply.value)) : reply;
  }

  /** Refuses a row that leaves no possible secret. */
  async accept(history: readonly Row[], row: Row): Promise<Result<Row>> {
    const clash = await this.coach.findClash([...history, row]);
    return clash
      ? fail(`${clash} Correct a reply, or give your secret to see which is wrong.`)
      : ok(row);
  }

  /** Guesses after a wrong reply were made on false grounds, so they are taken back. */
  audit(rows: readonly Row[], secret: Code): Audit {
    const { feedback, line } = this;
    const wrong = [...rows.entries()].filter(([, row]) => !fits(feedback, secret, row));
    const findings = wrong.map(([index, { guess, reply }]) => {
      const [given, right] = [reply, feedback.score(secret, guess)].map((each) =>
        feedback.write(each),
      );
      return `You mis-scored row ${index + 1}: ${line.format(guess)} scores ${right}, not ${given}.`;
    });
    const [index, row] = wrong[0] ?? [];
    return {
      rows: row ? [...rows.slice(0, index), checkGuess(feedback, secret, row.guess)] : rows,
      findings,
    };
  }
}
