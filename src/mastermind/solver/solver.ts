import { inject, injectable } from 'inversify';
import { Players, STRATEGIES, type Strategy } from '../../config/players.js';
import { fail, ok, type Result } from '../../core/result.js';
import { sharesMethod, Spreadable } from '../../core/spreadable.js';
import { quoted, suggestion } from '../../core/text.js';
import { factoryOf, type Token, token } from '../../core/token.js';
import type { Code, CodeInput, Row } from '../../parts/code.js';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Rules } from '../../parts/rules.js';
import { Wording } from '../../wording/wording.js';
import { Codebreaker } from '../roles/players.js';
import { SolverCodebreaker } from '../roles/solver-codebreaker.js';
import { Round } from '../round.js';
import { Analyser } from './analysis/analyser.js';
import type { Analysis, AnalysisRequest } from './analysis/analysis.js';
import { Coach } from './coach.js';
import { OutsideAdviser, type Solution } from './outside-adviser.js';

/** A row as `solve` takes it: `RRGG=1,0`, or its two halves. */
export type TypedRow = string | { readonly guess: CodeInput; readonly reply: string };

export interface AnalysisOptions extends Omit<AnalysisRequest, 'strategy' | 'opening'> {
  /** Without one, the Codebreaker in force is measured. */
  readonly strategy?: Strategy;
  readonly opening?: CodeInput;
}

/** The `solve` and `analyse` commands, by the rules in force. */
export interface Solver {
  solve(rows?: readonly TypedRow[]): Promise<Result<Solution>>;
  analyse(options?: AnalysisOptions): Promise<Result<Analysis>>;
}
export const Solver: Token<Solver> = token('Solver');

@injectable()
export class RulesSolver extends Spreadable implements Solver {
  constructor(
    @inject(Players) private readonly players: Players,
    @inject(Rules) private readonly rules: Rules,
    @inject(Feedback) private readonly feedback: Feedback,
    /** An empty round, to read rows with. */
    @inject(Round) private readonly round: Round,
    @inject(Coach) private readonly coach: Coach,
    @inject(OutsideAdviser) private readonly adviser: OutsideAdviser,
    @inject(Analyser) private readonly analyser: Analyser,
    @inject(factoryOf(Codebreaker)) private readonly newCodebreaker: () => Codebreaker,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
  }

  async solve(typed: readonly TypedRow[] = []): Promise<Result<Solution>> {
    const rows = await this.readRows(typed);
    const solved = rows.ok ? await this.adviser.advise(rows.value) : rows;
    return solved.ok ? ok(solved.value.solution) : solved;
  }

  async analyse({ strategy, opening: typed, ...limits }: AnalysisOptions = {}): Promise<
    Result<Analysis>
  > {
    if (strategy !== undefined && !STRATEGIES.includes(strategy))
      return fail(
        `Unknown strategy ${quoted(String(strategy))}: ${suggestion(String(strategy), STRATEGIES)}`,
      );
    const opening = this.readOpening(typed);
    if (!opening.ok) return opening;
    const request = { ...limits, opening: opening.value };
    // The built-in Codebreaker's whole tree can be worked out at once, without playing a round.
    if (
      strategy ||
      sharesMethod<Codebreaker>(this.newCodebreaker(), SolverCodebreaker.prototype, 'nextGuess')
    )
      return this.analyser.analyse({ ...request, strategy: strategy ?? this.players.strategy });
    return this.analyser.measure(this.newCodebreaker, request);
  }

  readOpening(typed?: CodeInput): Result<Code | undefined> {
    const opening = typed === undefined ? ok(undefined) : this.round.readGuess(typed);
    return opening.ok ? opening : fail(this.wording.say('badOpening', { reason: opening.error }));
  }

  async readRows(typed: readonly TypedRow[]): Promise<Result<Row[]>> {
    const rows: Row[] = [];
    for (const each of typed) {
      const row = await this.readRow(each, rows);
      if (!row.ok)
        return fail(this.wording.say('badRow', { row: rows.length + 1, reason: row.error }));
      rows.push(row.value);
    }
    return ok(rows);
  }

  async readRow(typed: TypedRow, history: readonly Row[]): Promise<Result<Row>> {
    const row = typeof typed === 'string' ? this.halvesOf(typed) : typed;
    if (row.guess === undefined)
      return fail(this.wording.say('notARow', { typed: quoted(row.reply) }));
    // Whether a guess fitted the earlier rows makes no difference to what its reply tells.
    // Nor does it matter whether our lists have it.
    const guess = this.rules.listed
      ? this.round.readCode(row.guess)
      : this.round.readGuess(row.guess);
    if (!guess.ok) return guess;
    const reply = this.feedback.read(row.reply);
    return reply.ok ? ok(await this.coach.readRow(history, guess.value, reply.value)) : reply;
  }

  /** Without `=`, the guess is the first word, unless all of the text is a reply. */
  halvesOf(text: string): { guess?: string; reply: string } {
    const spaced = this.feedback.read(text).ok ? undefined : /^\s*([^\s:]+)[\s:]+(.+)$/s.exec(text);
    const isRow = spaced && this.round.readPegs(spaced[1]!).ok && this.feedback.read(spaced[2]!).ok;
    const [, guess, reply = text] = /^(.*)[=＝](.*)$/s.exec(text) ?? (isRow ? spaced : []);
    return { guess, reply };
  }
}
