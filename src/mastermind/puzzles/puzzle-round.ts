import type { Seats } from '../../config/players.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, CodeInput, Row } from '../../parts/code.js';
import { fits, scoreRow } from '../../parts/feedback/feedback.js';
import { namesOfFaces } from '../../parts/peg/peg.js';
import { type ActionHandlers, DONE } from '../../session/actions.js';
import type { GameRound, Outcome } from '../../session/edition.js';
import type { GameEvent } from '../../session/view.js';
import type { Moves } from '../../store/recorder.js';
import { Clues } from '../coaching/clues.js';
import { Notepad } from '../coaching/notes.js';
import type { MastermindDescriber, ShownRound } from '../game/describer.js';
import { asNotes } from '../game/marks.js';
import type { MastermindView, SolutionStep } from '../game/view.js';
import type { Parts } from '../parts.js';
import type { Round } from '../round.js';
import type { SolverKit } from '../solver/kit.js';
import type { Deduction } from './puzzle-maker.js';

/** The most guesses that a stored round may have. */
const MAX_ANSWERS_COUNTED = 1000;

/** Some rows are given, and just one secret fits them. A wrong answer takes no row. */
export class PuzzleRound implements ShownRound {
  readonly seats: Seats = { maker: 'computer', breaker: 'human' };
  readonly secret: Code;
  private shown: readonly Row[];
  private ended?: Outcome;
  private readonly events: GameEvent[] = ['started'];
  /** An empty round, to read rows with. */
  private readonly round: Round;
  private readonly parts: Parts;
  private readonly notepad: Notepad;
  private readonly clues: Clues;
  private solution?: readonly SolutionStep[];
  /** The row, from 1, that the last answer contradicts. */
  private contradicted: readonly number[] = [];
  private answers = 0;
  private hints = 0;

  constructor(
    { rows, secret }: Deduction,
    readonly isFair: boolean,
    private readonly kit: SolverKit,
    private readonly describer: MastermindDescriber,
  ) {
    this.shown = rows;
    this.secret = secret;
    this.parts = kit.parts;
    this.round = kit.parts.newRound();
    this.notepad = new Notepad(this.round, kit.parts, (event) => this.events.push(event));
    this.clues = new Clues(() => rows, this.notepad, kit);
  }

  get rows(): readonly Row[] {
    return this.shown;
  }

  get outcome(): Outcome | undefined {
    return this.ended;
  }

  get phase(): GameRound['phase'] {
    return this.outcome ? 'over' : 'guess';
  }

  get hasMoves(): boolean {
    return this.answers + this.hints > 0;
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  actions(): ActionHandlers {
    if (this.outcome) return { review: this.kit.deducer.refusal() ?? (() => this.workOut()) };
    return {
      guess: ({ input }) => this.answer(input),
      hint: () => this.giveFact(),
      clue: this.clues.action(),
      ...this.notepad.actions(),
    };
  }

  /** The board has the given rows, and one for the answer. */
  view(): Partial<MastermindView> {
    const { table } = this.describer;
    const guesses = this.rows.filter(({ won }) => !won).length + 1;
    const instructions = table.instructions.with(0, this.parts.wording.say('rulePuzzle'));
    return {
      notes: this.notepad.notes,
      solution: this.solution,
      misScored: this.contradicted,
      table: { ...table, guesses, instructions },
    };
  }

  verdict(): string {
    return this.parts.wording.say('puzzleSolved', { count: this.outcome!.guesses });
  }

  giveUp(): void {
    this.ended = { won: false, gaveUp: true, guesses: this.answers, points: 0 };
  }

  /** A puzzle is never stored. */
  toMoves(): Moves {
    return { secret: '', moves: [] };
  }

  private answer(input: CodeInput): Result<string> {
    const { secret } = this;
    const { feedback, wording } = this.parts;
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
    this.shown = [...this.rows, scoreRow(feedback, secret, secret)];
    this.ended = {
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
    return code.ok && this.rows.every((row) => fits(this.parts.feedback, code.value, row));
  }

  private async workOut(): Promise<Result<string>> {
    const { runner, deducer } = this.kit;
    const steps = await runner.run(deducer.explain(this.rows.filter(({ won }) => !won)));
    this.solution =
      steps.length > 0
        ? steps.map(({ rows, text, known }) => ({ rows, text, notes: asNotes(known) }))
        : undefined;
    this.events.push('reviewed');
    return DONE;
  }

  private giveFact(): Result<string> {
    const place = this.hints++ % this.secret.length;
    const name = namesOfFaces(this.parts.peg, this.parts.wording)[this.secret[place]!]!;
    return ok(this.parts.wording.say('puzzleFact', { place: place + 1, name }));
  }
}
