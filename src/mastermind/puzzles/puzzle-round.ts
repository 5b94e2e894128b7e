import { inject, injectable } from 'inversify';
import type { Seats } from '../../config/players.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, CodeInput, Row } from '../../parts/code.js';
import { Feedback, fits, scoreRow } from '../../parts/feedback/feedback.js';
import { Peg, namesOfFaces } from '../../parts/peg/peg.js';
import { RandomGenerator } from '../../parts/random-generator/random-generator.js';
import { type ActionHandlers, DONE } from '../../session/actions.js';
import type { GameRound, Outcome } from '../../session/game-round.js';
import type { GameEvent } from '../../session/view.js';
import type { Level, Moves } from '../../store/recorder.js';
import { Wording } from '../../wording/wording.js';
import { NoteTaking } from '../coaching/notes.js';
import { RoundEvents } from '../game/round-feature.js';
import type { ShownRound } from '../game/shown-round.js';
import { TableMaker } from '../game/table.js';
import type { MastermindView } from '../game/view.js';
import { Round } from '../round.js';
import { PuzzleMaker } from './puzzle-maker.js';

/** The most guesses that a stored round may have. */
const MAX_ANSWERS_COUNTED = 1000;

/** Some rows are given, and just one secret fits them. A wrong answer takes no row. */
@injectable()
export class PuzzleRound implements ShownRound {
  readonly seats: Seats = { maker: 'computer', breaker: 'human' };
  rows: readonly Row[] = [];
  secret: Code = [];

  outcome?: Outcome;
  isFair: boolean = true;
  /** The row, from 1, that the last answer contradicts. */
  private contradicted: readonly number[] = [];
  private answers = 0;
  private hints = 0;

  constructor(
    @inject(PuzzleMaker) private readonly maker: PuzzleMaker,
    @inject(Peg) private readonly peg: Peg,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Round) private readonly round: Round,
    @inject(NoteTaking) private readonly notes: NoteTaking,
    @inject(TableMaker) private readonly tableMaker: TableMaker,
    @inject(RoundEvents) readonly events: GameEvent[],
    @inject(RandomGenerator) private readonly random: RandomGenerator,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  get phase(): GameRound['phase'] {
    return this.outcome ? 'over' : 'guess';
  }

  get hasMoves(): boolean {
    return this.answers + this.hints > 0;
  }

  async start(level: Level): Promise<Result<string>> {
    const made = await this.maker.make(level);
    this.events.push('started');
    if (made.ok) [this.rows, this.secret] = [made.value.rows, made.value.secret];
    this.isFair = this.random.isFair?.() ?? false;
    return made.ok ? DONE : made;
  }

  actions(): ActionHandlers {
    if (this.outcome) return {};
    return {
      guess: ({ input }) => this.answer(input),
      hint: () => this.giveFact(),
      ...this.notes.actions('guess'),
    };
  }

  /** The board has the given rows, and one for the answer. */
  view(): Partial<MastermindView> {
    const { table } = this.tableMaker;
    const guesses = this.rows.filter(({ won }) => !won).length + 1;
    const instructions = table.instructions.with(0, this.wording.say('rulePuzzle'));
    return {
      ...this.notes.view(),
      misScored: this.contradicted,
      table: { ...table, guesses, instructions },
    };
  }

  verdict(): string {
    return this.wording.say('puzzleSolved', { count: this.outcome!.guesses });
  }

  giveUp(): void {
    this.outcome = { won: false, gaveUp: true, guesses: this.answers, points: 0 };
  }

  /** A puzzle is never stored. */
  toMoves(): Moves {
    return { secret: '', moves: [] };
  }

  private answer(input: CodeInput): Result<string> {
    const { feedback, secret, wording } = this;
    const code = this.round.readSecret(input);
    if (!code.ok)
      return this.fitsAnyway(input)
        ? fail(wording.say('answerFitsButBarred', { reason: code.error }))
        : code;
    this.answers++;
    const index = this.rows.findIndex((row) => !fits(feedback, code.value, row));
    this.contradicted = index < 0 ? [] : [index + 1];
    if (index >= 0) {
      const { guess, reply } = this.rows[index]!;
      const would = feedback.describe(feedback.score(code.value, guess)).replaceAll('\n', '. ');
      return ok(
        wording.say(
          would === feedback.describe(reply).replaceAll('\n', '. ')
            ? 'answerIsRow'
            : 'answerContradicts',
          { row: index + 1, would },
        ),
      );
    }
    this.rows = [...this.rows, scoreRow(feedback, secret, secret)];
    this.outcome = {
      won: true,
      gaveUp: false,
      guesses: Math.min(this.answers, MAX_ANSWERS_COUNTED),
      points: 0,
    };
    return DONE;
  }

  /** A player cannot see a list of secrets, so may well find a legal guess that fits every row. */
  private fitsAnyway(input: CodeInput): boolean {
    const code = this.round.readGuess(input);
    return code.ok && this.rows.every((row) => fits(this.feedback, code.value, row));
  }

  private giveFact(): Result<string> {
    const place = this.hints++ % this.secret.length;
    const name = namesOfFaces(this.peg, this.wording)[this.secret[place]!]!;
    return ok(this.wording.say('puzzleFact', { place: place + 1, name }));
  }
}
