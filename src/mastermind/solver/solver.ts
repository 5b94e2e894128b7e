import { STRATEGIES, type Strategy } from '../../config/players.js';
import { type Result, fail, ok } from '../../core/result.js';
import { Spreadable } from '../../core/spreadable.js';
import { quoted, suggestion } from '../../core/text.js';
import { type Token, token } from '../../core/token.js';
import type { Code, CodeInput, Row } from '../../parts/code.js';
import { identify } from '../../parts/identity.js';
import type { Codebreaker } from '../roles/players.js';
import { SolverCodebreaker } from '../roles/solver-codebreaker.js';
import type { Round } from '../round.js';
import type { Analysis, AnalysisRequest } from './analysis/analysis.js';
import type { SolverKit } from './kit.js';
import type { OutsideAdviser, Solution } from './outside-adviser.js';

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

export class RulesSolver extends Spreadable implements Solver {
  /** An empty round, to read rows with. */
  private readonly round: Round;

  constructor(
    private readonly kit: SolverKit,
    private readonly newCodebreaker: () => Codebreaker,
  ) {
    super();
    this.round = kit.parts.newRound();
  }

  async solve(typed: readonly TypedRow[] = []): Promise<Result<Solution>> {
    const rows = await this.readRows(typed);
    const solved = rows.ok ? await this.kit.adviser.advise(rows.value) : rows;
    return solved.ok ? ok(solved.value.solution) : solved;
  }

  async analyse({ strategy, opening: typed, ...limits }: AnalysisOptions = {}): Promise<
    Result<Analysis>
  > {
    if (strategy !== undefined && !STRATEGIES.includes(strategy))
      return fail(
        `Unknown strategy ${quoted(String(strategy))}: ${suggestion(String(strategy), STRATEGIES)}`,
      );
    if (
      limits.width !== undefined &&
      (strategy ?? this.kit.parts.config.players.strategy) !== 'lookahead'
    )
      return fail('Only lookahead has a width. Add --strategy lookahead.');
    const opening = this.readOpening(typed);
    if (!opening.ok) return opening;
    const request = { ...limits, opening: opening.value };
    const { playsAs, isMisdescribed } = strategy
      ? { playsAs: strategy, isMisdescribed: false }
      : identify('codebreaker', this.newCodebreaker(), { SolverCodebreaker });
    // A built-in strategy's whole tree can be worked out at once, without playing a round.
    if (playsAs)
      return this.kit.analyser.analyse({
        ...request,
        strategy: strategy ?? this.kit.parts.config.players.strategy,
      });
    // A wrapper that guesses by itself must not pass for the built-in whose name it has spread.
    const unnamed = isMisdescribed && { strategyName: undefined };
    return this.kit.analyser.measure(() => ({ ...this.newCodebreaker(), ...unnamed }), request);
  }

  advise(rows: readonly Row[]): ReturnType<OutsideAdviser['advise']> {
    return this.kit.adviser.advise(rows);
  }

  readOpening(typed?: CodeInput): Result<Code | undefined> {
    const opening = typed === undefined ? ok(undefined) : this.round.readGuess(typed);
    return opening.ok
      ? opening
      : fail(this.kit.parts.wording.say('badOpening', { reason: opening.error }));
  }

  async readRows(typed: readonly TypedRow[]): Promise<Result<Row[]>> {
    const rows: Row[] = [];
    for (const each of typed) {
      const row = await this.readRow(each, rows);
      if (!row.ok)
        return fail(
          this.kit.parts.wording.say('badRow', { row: rows.length + 1, reason: row.error }),
        );
      rows.push(row.value);
    }
    return ok(rows);
  }

  async readRow(typed: TypedRow, history: readonly Row[]): Promise<Result<Row>> {
    const row = typeof typed === 'string' ? this.halvesOf(typed) : typed;
    if (row.guess === undefined)
      return fail(this.kit.parts.wording.say('notARow', { typed: quoted(row.reply) }));
    // Whether a guess fitted the earlier rows makes no difference to what its reply tells.
    // Nor does it matter whether our lists have it.
    const guess = this.kit.parts.config.listed
      ? this.round.readCode(row.guess)
      : this.round.readGuess(row.guess);
    if (!guess.ok) return guess;
    const reply = this.kit.parts.feedback.read(row.reply);
    return reply.ok ? ok(await this.kit.coach.readRow(history, guess.value, reply.value)) : reply;
  }

  /** Without `=`, the guess is the first word, unless all of the text is a reply. */
  halvesOf(text: string): { guess?: string; reply: string } {
    const spaced = this.kit.parts.feedback.read(text).ok
      ? undefined
      : /^\s*([^\s:]+)[\s:]+(.+)$/s.exec(text);
    const isRow =
      spaced && this.round.readPegs(spaced[1]!).ok && this.kit.parts.feedback.read(spaced[2]!).ok;
    const [, guess, reply = text] = /^(.*)[=＝](.*)$/s.exec(text) ?? (isRow ? spaced : []);
    return { guess, reply };
  }
}
