import { inject, injectable } from 'inversify';
import { type Result, ok } from '../../core/result.js';
import { type Token, token } from '../../core/token.js';
import type { Code, Row } from '../../mastermind/code.js';
import { ErrorChecker } from '../../mastermind/error-checker.js';
import { Feedback } from '../../mastermind/feedback.js';
import { exampleGuess, writeInstructions } from '../../mastermind/instructions.js';
import { Line } from '../../mastermind/line.js';
import { hexOfName } from '../../mastermind/palette.js';
import { Peg } from '../../mastermind/peg.js';
import { Rules } from '../../mastermind/rules.js';
import { describeBoard } from '../../solver/board.js';
import type { SittingView } from '../game.js';
import type { Dealer, Moves } from '../round.js';
import type { Seats } from '../seats.js';
import { Setup } from '../setup.js';
import type { MastermindRound } from './round.js';
import type { CodeView, MastermindView, RowView, Table } from './view.js';

export type NewMastermindRound = () => MastermindRound;
export const NewMastermindRound: Token<NewMastermindRound> = token('NewMastermindRound');

@injectable()
export class MastermindDealer implements Dealer<MastermindRound, MastermindView> {
  readonly game = 'mastermind';
  readonly warnings: readonly string[] = [];
  private readonly table: Table;

  constructor(
    @inject(Rules) rules: Rules,
    @inject(Peg) peg: Peg,
    @inject(Line) private readonly line: Line,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(ErrorChecker) checker: ErrorChecker,
    @inject(Setup) private readonly setup: Setup,
    @inject(NewMastermindRound) private readonly newRound: NewMastermindRound,
  ) {
    const { pegs, guesses, feedbackLabels } = rules;
    const guess = exampleGuess({ rules, checker });
    const nearMiss = guess.map((_, place) =>
      place === 0 ? guess[0]! : guess.at(-1 - (place % 2))!,
    );
    const reply = feedback.score(nearMiss, guess);
    this.table = {
      pegs,
      guesses,
      feedbackLabels,
      noun: peg.noun,
      faces: peg.faces,
      markShades: {
        exact: hexOfName(feedbackLabels.exact),
        partial: hexOfName(feedbackLabels.partial),
      },
      instructions: writeInstructions({ rules, peg, line, feedback, checker }),
      example: { guess: line.format(guess), reply: feedback.write(reply) },
      scoring: describeBoard(rules, peg, feedback, checker).scoring,
    };
  }

  async deal(seats: Seats, saved?: Moves): Promise<Result<MastermindRound>> {
    const round = this.newRound();
    const started = await (saved ? round.replay(seats, saved) : round.start(seats));
    return started.ok ? ok(round) : started;
  }

  view(sitting: SittingView, round: MastermindRound | undefined): MastermindView {
    const revealed = round?.outcome !== undefined || this.setup.showSecret;
    return {
      ...sitting,
      game: this.game,
      table: this.table,
      rows: round?.rows.map((row) => this.showRow(row)) ?? [],
      pending: round?.pending && this.show(round.pending),
      secret: revealed && round?.secret ? this.show(round.secret) : undefined,
      hint: round?.hint && this.show(round.hint),
      review: round?.review,
    };
  }

  private show(code: Code): CodeView {
    return { code, text: this.line.format(code) };
  }

  private showRow({ guess, reply, won }: Row): RowView {
    return {
      ...this.show(guess),
      reply: this.feedback.describe(reply),
      marks: this.feedback.marks?.(reply),
      won,
    };
  }
}
