import { inject, injectable } from 'inversify';
import { type Result, ok } from '../../core/result.js';
import type { Task } from '../../core/task.js';
import {
  type Codebreaker,
  type Codemaker,
  NewCodebreaker,
  NewCodemaker,
} from '../../mastermind/players.js';
import { Rulebook } from '../../mastermind/rulebook.js';
import type { Code, Row } from '../../parts/code.js';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Line } from '../../parts/line/line.js';
import { NewReviewer, type Reviewer } from '../../solver/review.js';
import { Wording } from '../../wording/wording.js';
import type { Names, SittingView } from '../game.js';
import type { Deal, Dealer, RoundSummary, Transcript } from '../round.js';
import { Players } from '../seats.js';
import { Setup } from '../setup.js';
import { NO_NOTES } from './notes.js';
import { NewPuzzleRound, type PuzzleRound } from './puzzle-round.js';
import { skillOf } from './review-wording.js';
import { type MastermindRound, NewMastermindRound } from './round.js';
import { type ShownRound, knownSecret } from './shown-round.js';
import { TableMaker } from './table.js';
import { discloseSecret, summaryOf, verdictOf } from './verdict.js';
import type { CodeView, MastermindView, RowView, Table } from './view.js';

@injectable()
export class MastermindDealer implements Dealer<ShownRound, MastermindView> {
  readonly game = 'mastermind';
  readonly warnings: readonly string[] = [];

  constructor(
    @inject(Players) readonly players: Players,
    @inject(Setup) private readonly setup: Setup,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Rulebook) private readonly rulebook: Rulebook,
    @inject(TableMaker) private readonly tableMaker: TableMaker,
    @inject(NewMastermindRound) private readonly newRound: () => MastermindRound,
    @inject(NewPuzzleRound) private readonly newPuzzle: () => PuzzleRound,
    @inject(NewReviewer) private readonly newReviewer: () => Reviewer,
    @inject(NewCodemaker) private readonly newCodemaker: () => Codemaker,
    @inject(NewCodebreaker) private readonly newCodebreaker: () => Codebreaker,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  label(): string {
    return this.rulebook.label();
  }

  refusal(): string | undefined {
    const { maker, breaker, alternate } = this.players;
    const computerBreaks = breaker === 'computer' || (alternate && maker !== 'human');
    const reason =
      (maker === 'adversary' ? this.newCodemaker().refusal?.() : undefined) ||
      (computerBreaks ? this.newCodebreaker().refusal?.() : undefined);
    return reason && this.wording.say('playersCannotStart', { reason });
  }

  async deal(deal: Deal): Promise<Result<ShownRound>> {
    const round: ShownRound = deal.puzzle ? this.newPuzzle() : this.newRound();
    const started = await round.start(deal);
    return started.ok ? ok(round) : started;
  }

  verdict(round: ShownRound, names: Names): string {
    return verdictOf(round, this.secretOf(round)?.text ?? '', names, this.wording);
  }

  disclosure(round: ShownRound): string {
    return discloseSecret(this.secretOf(round)?.text ?? '', this.wording);
  }

  summary({ rows }: ShownRound): RoundSummary {
    return summaryOf(rows, this.tableMaker.table.guesses, this.feedback, this.wording);
  }

  transcript(round: ShownRound): Transcript {
    const rows = round.rows.map(({ guess, reply }) => ({
      guess: this.line.format(guess),
      reply: this.feedback.write(reply),
    }));
    return { secret: this.secretOf(round)?.text ?? '', rows };
  }

  *skillIn({ rows }: ShownRound): Task<number | undefined> {
    const reviewer = this.newReviewer();
    return reviewer.refusal(rows) ? undefined : skillOf(yield* reviewer.rateAll(rows));
  }

  view(sitting: SittingView, round: ShownRound | undefined): MastermindView {
    const revealed = round?.outcome !== undefined || this.setup.showSecret;
    return {
      game: this.game,
      table: sitting.puzzle && round ? this.puzzleTable(round) : this.tableMaker.table,
      rows: round?.rows.map((row) => this.showRow(row)) ?? [],
      misScored: round?.misScored ?? [],
      notes: round?.notes ?? NO_NOTES,
      remaining: round?.remaining,
      pending: round?.pending && this.show(round.pending),
      secret: revealed && round ? this.secretOf(round) : undefined,
      hint: round?.hint && this.show(round.hint),
      review: round?.review,
      ...sitting,
    };
  }

  /** It has the given rows, and one for the answer. */
  private puzzleTable({ rows }: ShownRound): Table {
    const { table } = this.tableMaker;
    const guesses = rows.filter(({ won }) => !won).length + 1;
    return {
      ...table,
      guesses,
      instructions: table.instructions.with(0, this.wording.say('rulePuzzle')),
    };
  }

  private secretOf(round: ShownRound): CodeView | undefined {
    const secret = knownSecret(round);
    return secret && this.show(secret);
  }

  private show(code: Code): CodeView {
    return { code, text: this.line.format(code) };
  }

  private showRow({ guess, reply, won }: Row): RowView {
    return {
      ...this.show(guess),
      reply: this.feedback.describe(reply),
      marks: this.feedback.marks?.(reply),
      ...(this.feedback.extraMarks && { extraMarks: this.feedback.extraMarks(reply) }),
      won,
    };
  }
}
