import { inject, injectable } from 'inversify';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, Row } from '../../mastermind/code.js';
import { Feedback, checkGuess } from '../../mastermind/feedback.js';
import { Line } from '../../mastermind/line.js';
import { Codebreaker, Codemaker } from '../../mastermind/players.js';
import { type CodeInput, Referee } from '../../mastermind/referee.js';
import { Rules } from '../../mastermind/rules.js';
import { Coach, explainAdvice } from '../../solver/coach.js';
import { Reviewer, type RowReview } from '../../solver/review.js';
import type { Action } from '../game.js';
import { type Moves, type Outcome, type Round, notNow } from '../round.js';
import { Players, type Seats } from '../seats.js';
import { outcomeOf } from './outcome.js';
import { Scorekeeper } from './scorekeeper.js';

const DONE: Result<string> = ok('');

/** The container makes one for each round, with a fresh Codemaker and Codebreaker. */
@injectable()
export class MastermindRound implements Round {
  rows: readonly Row[] = [];
  /** Unknown while a person keeps it in their head. */
  secret?: Code;
  pending?: Code;
  hint?: Code;
  review?: readonly RowReview[];
  outcome?: Outcome;
  private seats: Seats;
  private isSet = false;
  /** A reply that was refused, kept so that the secret can be checked against it too. */
  private disputed?: Row;

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Players) private readonly players: Players,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Referee) private readonly referee: Referee,
    @inject(Codemaker) private readonly codemaker: Codemaker,
    @inject(Codebreaker) private readonly codebreaker: Codebreaker,
    @inject(Scorekeeper) private readonly scorekeeper: Scorekeeper,
    @inject(Coach) private readonly coach: Coach,
    @inject(Reviewer) private readonly reviewer: Reviewer,
  ) {
    this.seats = players;
  }

  get phase(): Round['phase'] {
    if (this.outcome) return 'over';
    if (!this.isSet) return 'secret';
    if (this.seats.breaker === 'human') return 'guess';
    return this.pending ? 'score' : 'computer';
  }

  get begun(): boolean {
    return this.rows.length > 0;
  }

  async start(seats: Seats): Promise<Result<string>> {
    this.seats = seats;
    if (seats.maker === 'human') return DONE;
    const secret = await this.codemaker.makeSecret();
    return secret.ok ? this.setSecret(secret.value) : secret;
  }

  /** A move is a guess's indices, then `=` and the reply if a person gave it. */
  record(): Moves {
    const write = ({ guess, reply }: Row): string =>
      this.secret ? guess.join(' ') : `${guess.join(' ')}=${this.feedback.write(reply)}`;
    return { secret: this.secret?.join(' ') ?? '', moves: this.rows.map(write) };
  }

  async replay(seats: Seats, { secret, moves }: Moves): Promise<Result<string>> {
    const codeOf = (text: string): Code => text.split(' ').map(Number);
    this.seats = seats;
    let result = this.setSecret(secret && codeOf(secret));
    for (const move of moves) {
      if (!result.ok || this.outcome) break;
      const [guess = '', ...reply] = move.split('=');
      result = await this.play(codeOf(guess));
      if (result.ok && this.pending) result = await this.score(this.rows.length, reply.join('='));
    }
    return result;
  }

  async act(action: Action): Promise<Result<string>> {
    const { phase } = this;
    const inHead = this.isSet && !this.secret;
    if (action.type === 'secret' && phase === 'secret') return this.setSecret(action.input);
    if (action.type === 'secret' && inHead) return this.audit(action.input);
    if (action.type === 'guess' && phase === 'guess') return this.play(action.input);
    if (action.type === 'step' && phase === 'computer') return this.playForComputer();
    if (action.type === 'score' && phase === 'score')
      return this.score(this.rows.length, action.input);
    if (action.type === 'fix' && phase === 'score') return this.score(action.row - 1, action.input);
    if (action.type === 'hint' && phase === 'guess') return this.advise();
    if (action.type === 'undo' && (phase === 'guess' || phase === 'score')) return this.undo();
    if (action.type === 'review')
      return this.outcome ? this.lookBack() : fail('A review comes after the round.');
    return notNow(phase);
  }

  stop(): void {
    this.coach.stop();
  }

  giveUp(): void {
    this.pending = undefined;
    this.end();
  }

  private get dodges(): boolean {
    return this.seats.maker !== 'human' && this.codemaker.dodge !== undefined;
  }

  private setSecret(input: CodeInput): Result<string> {
    const inHead = this.seats.breaker === 'computer' && typeof input === 'string' && !input.trim();
    const secret = inHead ? ok(undefined) : this.referee.readSecret(input);
    if (!secret.ok) return secret;
    this.secret = secret.value;
    this.isSet = true;
    return DONE;
  }

  private async playForComputer(): Promise<Result<string>> {
    const guess = await this.codebreaker.nextGuess(this.rows);
    const played = guess.ok ? await this.play(guess.value) : guess;
    return played.ok ? played : fail(`The computer cannot guess. ${played.error}`);
  }

  private async play(input: CodeInput): Promise<Result<string>> {
    const guess = this.referee.readGuess(input, this.rows);
    if (!guess.ok) return guess;
    if (this.dodges) this.secret = await this.codemaker.dodge?.(guess.value, this.rows);
    if (this.secret)
      this.setRows([...this.rows, checkGuess(this.feedback, this.secret, guess.value)]);
    else this.pending = guess.value;
    return DONE;
  }

  /** Scores the pending guess, or an earlier one again, which takes back those after it. */
  private async score(index: number, text: string): Promise<Result<string>> {
    const isPending = index === this.rows.length;
    const guess = isPending ? this.pending : this.rows[index]?.guess;
    if (!guess) return fail(`There is no row ${index + 1}.`);
    const history = this.rows.slice(0, index);
    const row = await this.scorekeeper.read(history, guess, text);
    if (!row.ok) return row;
    if (isPending) this.disputed = row.value;
    const accepted = await this.scorekeeper.accept(history, row.value);
    if (!accepted.ok) return accepted;
    this.setRows([...history, row.value]);
    return isPending
      ? DONE
      : ok(`Row ${index + 1} is corrected. Later guesses were built on it, and are taken back.`);
  }

  private audit(input: CodeInput): Result<string> {
    const secret = this.referee.readSecret(input);
    if (!secret.ok) return secret;
    const given = this.disputed ? [...this.rows, this.disputed] : this.rows;
    const { rows, findings } = this.scorekeeper.audit(given, secret.value);
    const report = findings.length > 0 ? findings.join('\n') : 'All your replies were right.';
    if (this.outcome) return ok(report);
    this.secret = secret.value;
    this.setRows(rows);
    return ok(`${report}\nFrom here on, the game does the scoring.`);
  }

  private async advise(): Promise<Result<string>> {
    const advice = await this.coach.advise(this.rows, this.players.strategy);
    if (!advice.ok) return advice;
    this.hint = advice.value.guess;
    return ok(explainAdvice(advice.value, this.line.format(this.hint)));
  }

  private undo(): Result<string> {
    const last = this.rows.at(-1);
    if (!last) return fail('There is no row to take back.');
    this.setRows(this.rows.slice(0, -1));
    if (!this.secret) this.pending = last.guess;
    return ok(`Row ${this.rows.length + 1} is taken back.`);
  }

  private async lookBack(): Promise<Result<string>> {
    const review = await this.reviewer.review(this.rows, !this.dodges);
    if (!review.ok) return review;
    this.review = review.value;
    return DONE;
  }

  private setRows(rows: readonly Row[]): void {
    const last = rows.at(-1);
    this.rows = rows;
    this.pending = this.hint = this.disputed = undefined;
    if (last?.won) this.secret = last.guess;
    if (last?.won || rows.length >= this.rules.guesses) this.end();
  }

  private end(): void {
    const { rules, line, feedback } = this;
    this.outcome = outcomeOf({ rules, line, feedback }, this.seats, this.rows, this.secret);
  }
}
