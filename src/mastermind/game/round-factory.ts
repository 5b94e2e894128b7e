import { inject, injectable } from 'inversify';
import { Players } from '../../config/players.js';
import { type Result, ok } from '../../core/result.js';
import type { Task } from '../../core/task.js';
import type { Code, Row } from '../../parts/code.js';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Line } from '../../parts/line/line.js';
import type {
  RoundFactory,
  RoundSetup,
  RoundSummary,
  Transcript,
} from '../../session/game-round.js';
import { Setup } from '../../session/setup.js';
import type { Names, SessionView } from '../../session/view.js';
import { Wording } from '../../wording/wording.js';
import { NO_NOTES } from '../coaching/notes.js';
import { NewPuzzleRound, type PuzzleRound } from '../puzzles/puzzle-round.js';
import { NewReviewer, type Reviewer } from '../review/reviewer.js';
import { skillOf } from '../review/wording.js';
import {
  type Codebreaker,
  type Codemaker,
  NewCodebreaker,
  NewCodemaker,
} from '../roles/players.js';
import { discloseSecret, summaryOf, verdictOf } from './describer.js';
import { type MastermindRound, NewMastermindRound } from './mastermind-round.js';
import { Rulebook } from './rulebook.js';
import { type ShownRound, knownSecret } from './shown-round.js';
import { TableMaker } from './table.js';
import type { CodeView, MastermindView, RowView, Table } from './view.js';

@injectable()
export class MastermindRoundFactory implements RoundFactory<ShownRound, MastermindView> {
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

  async deal(deal: RoundSetup): Promise<Result<ShownRound>> {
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

  view(sitting: SessionView, round: ShownRound | undefined): MastermindView {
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
