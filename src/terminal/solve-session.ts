import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../core/result.js';
import { listed, quoted } from '../core/text.js';
import { Players } from '../game/seats.js';
import type { Code, Row } from '../mastermind/code.js';
import { Feedback } from '../mastermind/feedback.js';
import { Line } from '../mastermind/line.js';
import { Referee } from '../mastermind/referee.js';
import { type Advice, Coach, explainAdvice } from '../solver/coach.js';
import { parseCommand } from './commands.js';
import { Input } from './input.js';
import { wrap } from './layout.js';
import { Streams, writeLines } from './streams.js';

const HOW_TO =
  'Type the reply that you got, or GUESS=REPLY if you played something else. /undo takes a row back, and /quit leaves.';

export interface Solution {
  readonly remaining: number;
  readonly guess: string;
  readonly worstCase: number;
  readonly estimated: boolean;
  readonly solved: boolean;
  /** The secrets that fit, if they are few. */
  readonly secrets?: readonly string[];
}

/** Helps with a game that is played elsewhere. */
@injectable()
export class SolveSession {
  private rows: Row[] = [];

  constructor(
    @inject(Players) private readonly players: Players,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Referee) private readonly referee: Referee,
    @inject(Coach) private readonly coach: Coach,
    @inject(Streams) private readonly streams: Streams,
    @inject(Input) private readonly input: Input,
  ) {}

  /** Adds `GUESS=REPLY`, or a bare reply to the `advised` guess. */
  async add(text: string, advised?: Code): Promise<Result<Row>> {
    const cut = text.lastIndexOf('=');
    // Whether a guess fitted the earlier rows makes no difference to what its reply tells.
    const guess =
      cut >= 0 ? this.referee.readGuess(text.slice(0, cut), []) : advised && ok(advised);
    if (!guess) return fail(`${quoted(text)} is not of the form GUESS=REPLY, as in RRGG=1,0.`);
    if (!guess.ok) return guess;
    const reply = this.feedback.read(text.slice(cut + 1));
    if (!reply.ok) return reply;
    const row = await this.coach.readRow(this.rows, guess.value, reply.value);
    this.rows.push(row);
    return ok(row);
  }

  async solve(): Promise<Result<{ solution: Solution; advice: Advice; lines: string[] }>> {
    const result = await this.coach.advise(this.rows, this.players.strategy);
    if (!result.ok) return result;
    const advice = result.value;
    const { remaining, worstCase, estimated } = advice;
    const guess = this.line.format(advice.guess);
    const secrets = advice.secrets?.map((code) => this.line.format(code));
    const solved = this.rows.some(({ won }) => won);
    const lines = solved
      ? [`Solved: the secret is ${guess}.`]
      : [
          explainAdvice(advice, guess),
          ...(secrets && remaining > 1 ? [`Still possible: ${listed(secrets)}.`] : []),
        ];
    return ok({
      solution: {
        remaining,
        guess,
        worstCase,
        estimated: estimated.remaining || estimated.worstCase,
        solved,
        secrets,
      },
      advice,
      lines,
    });
  }

  /** Advises row after row. Fails only if the solver cannot start. */
  async converse(): Promise<Result<unknown>> {
    let step = await this.solve();
    if (step.ok) this.say(HOW_TO, ...step.value.lines);
    while (step.ok && !step.value.solution.solved) {
      const answer = await this.input.read({ prompt: `Row ${this.rows.length + 1}:` });
      const command = answer?.ok ? parseCommand(answer.value, ['help', 'undo', 'quit']) : answer;
      if (!answer || (command?.ok && command.value.type === 'quit')) break;
      if (command && !(command.ok && command.value.type === 'undo')) {
        this.say(command.ok ? HOW_TO : command.error);
        continue;
      }
      const before = [...this.rows];
      if (command) this.rows.pop();
      const added =
        command ?? (await this.add(answer.ok ? answer.value : '', step.value.advice.guess));
      const next: typeof step | Result<never> = added.ok ? await this.solve() : added;
      if (next.ok) step = next;
      else this.rows = before;
      this.say(
        ...(next.ok ? next.value.lines : [`${next.error} Try again, or /undo an earlier row.`]),
      );
    }
    this.input.close();
    return step;
  }

  private say(...lines: string[]): void {
    const { output } = this.streams;
    writeLines(
      output,
      lines.flatMap((line) => wrap(line, (output.columns || 80) - 1)),
    );
  }
}
