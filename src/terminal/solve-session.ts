import { type Result, ok } from '../core/result.js';
import type { RulesSolver } from '../mastermind/solver/solver.js';
import type { Row } from '../parts/code.js';
import type { Wording } from '../wording/wording.js';
import { parseCommand } from './commands.js';
import type { Input } from './input.js';
import { wrap } from './layout.js';
import { type Streams, writeLines } from './streams.js';

/** Asks for the rows of a game that is played elsewhere, and advises after each. */
export class SolveSession {
  constructor(
    private readonly solver: RulesSolver,
    private readonly streams: Streams,
    private readonly input: Input,
    private readonly wording: Wording,
  ) {}

  /** Fails only if the solver cannot start. */
  async converse(): Promise<Result<unknown>> {
    const { input, wording } = this;
    let rows: readonly Row[] = [];
    let step = await this.solver.advise(rows);
    input.open();
    if (step.ok) this.say(wording.say('solveHowTo'), ...step.value.lines);
    while (step.ok && !step.value.solution.solved) {
      const answer = await input.read({
        prompt: wording.say('solvePrompt', { row: rows.length + 1 }),
      });
      const command = answer?.ok
        ? parseCommand(answer.value, wording, ['help', 'undo', 'quit'])
        : answer;
      if (!answer || (command?.ok && command.value.type === 'quit')) break;
      if (command && !(command.ok && command.value.type === 'undo')) {
        this.say(command.ok ? wording.say('solveHowTo') : command.error);
        continue;
      }
      const changed: Result<readonly Row[]> = command
        ? ok(rows.slice(0, -1))
        : await this.withRow(rows, answer.ok ? answer.value : '', step.value.solution.guess);
      const next: typeof step | Result<never> = changed.ok
        ? await this.solver.advise(changed.value)
        : changed;
      if (next.ok && changed.ok) [step, rows] = [next, changed.value];
      this.say(
        ...(next.ok ? next.value.lines : [wording.say('solveTryAgain', { reason: next.error })]),
      );
    }
    input.close();
    return step;
  }

  /** A bare reply is to the guess that was advised. */
  private async withRow(
    rows: readonly Row[],
    text: string,
    advised: string,
  ): Promise<Result<Row[]>> {
    const { guess = advised, reply } = this.solver.halvesOf(text);
    const row = await this.solver.readRow({ guess, reply }, rows);
    return row.ok ? ok([...rows, row.value]) : row;
  }

  private say(...lines: string[]): void {
    const { output } = this.streams;
    writeLines(
      output,
      lines.flatMap((line) => wrap(line, (output.columns || 80) - 1)),
    );
  }
}
