import { inject, injectable } from 'inversify';
import { Players, type Seats } from '../../config/players.js';
import { type Result, fail, ok } from '../../core/result.js';
import { TaskRunner } from '../../core/task-runner.js';
import { type Token, token } from '../../core/token.js';
import type { Code, Row } from '../../parts/code.js';
import { Feedback, scoreRow } from '../../parts/feedback/feedback.js';
import { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { Rules } from '../../parts/rules.js';
import { type ActionHandlers, DONE } from '../../session/actions.js';
import type { GameRound, Moves, Outcome, RoundSetup } from '../../session/game-round.js';
import { breakerWins } from '../../session/match.js';
import type { GameEvent } from '../../session/view.js';
import { Wording } from '../../wording/wording.js';
import { NO_NOTES, type Notes, noteOffers, readNotes, writeNotes } from '../coaching/notes.js';
import { type CodeInput, Referee } from '../referee.js';
import { Reviewer, type RowReview } from '../review/reviewer.js';
import { describeRetry } from '../review/wording.js';
import { Scorekeeper } from '../roles/hand-scoring.js';
import { Codebreaker, Codemaker } from '../roles/players.js';
import { Coach, type Remaining } from '../solver/coach.js';
import { readSavedCode, readSavedMove, writeSavedCode, writeSavedMove } from './saved-code.js';
import { type ShownRound, knownSecret } from './shown-round.js';

export const NewMastermindRound: Token<() => MastermindRound> = token('NewMastermindRound');

/** The container makes one for each round, with a fresh Codemaker and Codebreaker. */
@injectable()
export class MastermindRound implements ShownRound {
  readonly events: GameEvent[] = [];
  seats: Seats;
  rows: readonly Row[] = [];
  /** Unknown while a person keeps it in their head. */
  secret?: Code;
  pending?: Code;
  hint?: Code;
  review?: readonly RowReview[];
  outcome?: Outcome;
  /** The rows, from 1, that the last check found to be scored wrongly. */
  misScored: readonly number[] = [];
  notes: Notes = NO_NOTES;
  remaining?: Remaining;
  isFair: boolean = true;
  /** The rows that were taken back, the latest last. */
  private undone: readonly Row[] = [];
  private isSet = false;
  private dodges = false;
  /** In a retry: the row that the next guess is compared with. */
  private replaced?: Row;
  /** A reply that was refused, kept so that the secret can be checked against it too. */
  private disputed?: Row;

  constructor(
    @inject(Rules) private readonly rules: Rules,
    @inject(Players) private readonly players: Players,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Referee) private readonly referee: Referee,
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(Codemaker) private readonly codemaker: Codemaker,
    @inject(Codebreaker) private readonly codebreaker: Codebreaker,
    @inject(Scorekeeper) private readonly scorekeeper: Scorekeeper,
    @inject(Coach) private readonly coach: Coach,
    @inject(Reviewer) private readonly reviewer: Reviewer,
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.seats = players;
  }

  get phase(): GameRound['phase'] {
    if (this.outcome) return 'over';
    if (!this.isSet) return 'secret';
    if (this.seats.breaker === 'human') return 'guess';
    return this.pending ? 'score' : 'computer';
  }

  get hasMoves(): boolean {
    return this.rows.length > 0;
  }

  async start({
    maker,
    breaker,
    secret,
    moves,
    notes,
    daily,
    insteadOf,
  }: RoundSetup): Promise<Result<string>> {
    const { codemaker } = this;
    this.seats = { maker, breaker };
    this.notes = readNotes(notes, this.rules);
    const started = await (moves ? this.replay(secret!, moves) : this.makeSecret());
    if (insteadOf && this.secret)
      this.replaced = scoreRow(this.feedback, this.secret, readSavedCode(insteadOf, this.rules));
    // Not while replaying: the saved secret fits every reply that was given.
    this.dodges = maker !== 'human' && !daily && codemaker.dodge !== undefined;
    return started.ok ? this.recount(started) : started;
  }

  record(): Moves {
    const { secret, rules, notes } = this;
    const moves = this.rows.map(({ guess, reply }) =>
      writeSavedMove(guess, secret ? undefined : this.feedback.write(reply), rules),
    );
    return { secret: writeSavedCode(secret ?? [], rules), moves, notes: writeNotes(notes, rules) };
  }

  offers(): ActionHandlers {
    const { phase, rows, wording } = this;
    const isScoredByHand = this.isSet && !this.secret && !this.outcome?.gaveUp;
    const mayTakeBack = phase === 'guess' || (isScoredByHand && phase !== 'computer');
    if (phase === 'secret') return { secret: ({ input }) => this.setSecret(input) };
    return {
      guess:
        phase === 'guess' &&
        (async ({ input }) => this.recount(await this.compared(await this.play(input)))),
      step: phase === 'computer' && (() => this.playForComputer()),
      score: phase === 'score' && (({ input }) => this.score(rows.length, input)),
      hint:
        phase === 'guess' && (this.coach.refusal(this.players.strategy) ?? (() => this.advise())),
      undo:
        mayTakeBack &&
        (rows.length > 0 ? () => this.recount(this.undo()) : wording.say('nothingToUndo')),
      redo:
        mayTakeBack &&
        (this.undone.length > 0
          ? async () => this.recount(await this.redo())
          : wording.say('nothingToRedo')),
      ...(phase === 'guess' && noteOffers(this, this.referee)),
      count: phase === 'guess' && (this.coach.refusalToCount() ?? (() => this.toggleCount())),
      review: this.outcome
        ? (this.reviewer.refusal(rows) ?? (() => this.lookBack()))
        : wording.say('reviewComesLater'),
      fix: phase === 'score' && (({ row, input }) => this.score(row - 1, input)),
      secret: isScoredByHand && (({ input }) => this.audit(input)),
    };
  }

  retryFrom(row: number): Result<Moves & Pick<RoundSetup, 'insteadOf'>> {
    const secret = knownSecret(this);
    const moves = this.rows.map(({ guess }) => writeSavedCode(guess, this.rules));
    if (!moves[row - 1]) return fail(this.wording.say('noSuchRow', { row }));
    if (!secret) return fail(this.wording.say('secretUnknown'));
    return ok({
      secret: writeSavedCode(secret, this.rules),
      moves: moves.slice(0, row - 1),
      insteadOf: moves[row - 1],
    });
  }

  giveUp(): void {
    this.pending = undefined;
    this.end(true);
  }

  private async makeSecret(): Promise<Result<string>> {
    const { codemaker, random } = this;
    if (this.seats.maker === 'human') return DONE;
    const secret = await codemaker.makeSecret();
    this.isFair = codemaker.isFair?.() ?? random.isFair?.() ?? false;
    const set = secret.ok ? this.setSecret(secret.value) : secret;
    return set.ok || !secret.ok
      ? set
      : fail(this.wording.say('codemakerRefused', { reason: set.error }));
  }

  private async replay(secret: string, moves: readonly string[]): Promise<Result<string>> {
    let result = this.setSecret(secret && readSavedCode(secret, this.rules));
    if (!result.ok) return fail(this.wording.say('secretNowRefused', { reason: result.error }));
    for (const move of moves) {
      if (!result.ok || this.outcome) break;
      const { guess, reply } = readSavedMove(move, this.rules);
      result = await this.play(guess);
      if (!result.ok)
        return fail(
          this.wording.say('rowNowRefused', { row: this.rows.length + 1, reason: result.error }),
        );
      if (this.pending) result = await this.score(this.rows.length, reply);
    }
    if (moves.length > 0) this.events.splice(0, Infinity, 'resumed');
    return result;
  }

  private setSecret(input: CodeInput): Result<string> {
    const inHead = this.seats.breaker === 'computer' && typeof input === 'string' && !input.trim();
    const isWatched = this.seats.maker === 'human' && this.seats.breaker === 'human';
    const secret = inHead ? ok(undefined) : this.referee.readSecret(input, isWatched);
    if (!secret.ok) return secret;
    this.secret = secret.value;
    this.isSet = true;
    this.events.push('started');
    return DONE;
  }

  private async compared(played: Result<string>): Promise<Result<string>> {
    const { replaced, rows, reviewer } = this;
    if (!played.ok || !replaced || reviewer.refusal(rows)) return played;
    this.replaced = undefined;
    return ok(
      describeRetry(
        await reviewer.rateLast(rows),
        await reviewer.rateLast(rows.with(-1, replaced)),
        this.wording,
      ),
    );
  }

  private async playForComputer(): Promise<Result<string>> {
    const guess = await this.runner.waitFor(this.codebreaker.nextGuess(this.rows));
    const played = guess.ok ? await this.play(guess.value) : guess;
    return played.ok
      ? played
      : fail(this.wording.say('computerCannotGuess', { reason: played.error }));
  }

  private async play(input: CodeInput): Promise<Result<string>> {
    const guess = this.referee.readGuess(input, this.rows);
    if (!guess.ok) return guess;
    if (this.dodges) this.secret = await this.codemaker.dodge?.(guess.value, this.rows);
    if (this.secret)
      this.setRows([...this.rows, scoreRow(this.feedback, this.secret, guess.value)]);
    else this.pending = guess.value;
    this.events.push(this.pending ? 'proposed' : 'guessed');
    return DONE;
  }

  /** Scores the pending guess, or an earlier one again, which takes back those after it. */
  private async score(index: number, text: string): Promise<Result<string>> {
    const isPending = index === this.rows.length;
    const guess = isPending ? this.pending : this.rows[index]?.guess;
    if (!guess) return fail(this.wording.say('noSuchRow', { row: index + 1 }));
    const history = this.rows.slice(0, index);
    const row = await this.scorekeeper.read(history, guess, text);
    if (!row.ok) return row;
    if (isPending) this.disputed = row.value;
    const accepted = await this.scorekeeper.accept(history, row.value);
    if (!accepted.ok) return accepted;
    this.setRows([...history, row.value]);
    return isPending ? DONE : ok(this.wording.say('rowCorrected', { row: index + 1 }));
  }

  private audit(input: CodeInput): Result<string> {
    const secret = this.referee.readSecret(input);
    if (!secret.ok) return secret;
    const given = this.disputed ? [...this.rows, this.disputed] : this.rows;
    const { rows, wrong, report } = this.scorekeeper.audit(given, secret.value);
    const wasOver = this.outcome !== undefined;
    if (!wasOver) {
      this.secret = secret.value;
      this.setRows(rows);
    }
    this.misScored = wrong;
    this.events.push('audited');
    return ok(wasOver ? report : `${report}\n${this.wording.say('gameScoresNow')}`);
  }

  private async advise(): Promise<Result<string>> {
    const advice = await this.coach.advise(this.rows, this.players.strategy);
    if (!advice.ok) return advice;
    this.hint = advice.value.guess;
    return ok(this.coach.explain(advice.value));
  }

  private undo(): Result<string> {
    const last = this.rows.at(-1)!;
    this.setRows(this.rows.slice(0, -1), [...this.undone, last]);
    if (!this.secret) {
      this.pending = last.guess;
      this.events.push('proposed');
    }
    return ok(this.wording.say('rowTakenBack', { row: this.rows.length + 1 }));
  }

  /** The same guess from the same rows gets the same reply, from the adversary too. */
  private async redo(): Promise<Result<string>> {
    const [row, later] = [this.undone.at(-1)!, this.undone.slice(0, -1)];
    const played = this.secret ? await this.play(row.guess) : ok(this.setRows([...this.rows, row]));
    if (!played.ok) return played;
    this.undone = later;
    return ok(this.wording.say('rowPutBack', { row: this.rows.length }));
  }

  private toggleCount(): Promise<Result<string>> {
    this.notes = { ...this.notes, counting: !this.notes.counting };
    return this.recount(DONE);
  }

  /** Passes a move's result on, once the secrets still possible are counted. */
  private async recount(result: Result<string>): Promise<Result<string>> {
    if (!result.ok) return result;
    const isWanted = this.notes.counting && !this.outcome && !this.coach.refusalToCount();
    this.remaining = isWanted ? await this.coach.count(this.rows) : undefined;
    if (isWanted) this.events.push('counted');
    return result;
  }

  private async lookBack(): Promise<Result<string>> {
    this.review = await this.reviewer.review(this.rows, !this.dodges);
    this.events.push('reviewed');
    return DONE;
  }

  private setRows(rows: readonly Row[], undone: readonly Row[] = []): void {
    [this.rows, this.undone] = [rows, undone];
    this.pending = this.hint = this.disputed = this.outcome = this.review = undefined;
    this.misScored = [];
    if (rows.at(-1)?.won || rows.length >= this.rules.guesses) this.end(false);
  }

  private end(gaveUp: boolean): void {
    const won = this.rows.at(-1)?.won ?? false;
    const guesses = this.rows.length;
    // Giving up must cost whoever does it: a breaker the most, and a maker the guesses to come.
    const hasHeld = !breakerWins({ won, gaveUp }, this.seats);
    this.outcome = { won, gaveUp, guesses, points: hasHeld ? this.rules.guesses + 1 : guesses };
  }
}
