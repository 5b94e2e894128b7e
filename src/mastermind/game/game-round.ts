import { type Seats, aloneAgainst } from '../../config/players.js';
import { digest } from '../../core/digest.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Task } from '../../core/task.js';
import type { Code, Row } from '../../parts/code.js';
import { type ActionHandlers, DONE } from '../../session/actions.js';
import type { GameRound, Outcome, RoundSetup } from '../../session/edition.js';
import type { Opening } from '../../session/opening.js';
import type { GameEvent } from '../../session/view.js';
import type { Moves } from '../../store/recorder.js';
import { Clues } from '../coaching/clues.js';
import { Hints } from '../coaching/hints.js';
import { Notepad } from '../coaching/notes.js';
import { Undo } from '../coaching/undo.js';
import type { Reviewer } from '../review/reviewer.js';
import { RoundReview } from '../review/round-review.js';
import { HandScoring } from '../roles/hand-scoring.js';
import type { Codebreaker, Codemaker } from '../roles/players.js';
import { Turns } from '../roles/turns.js';
import type { Round } from '../round.js';
import type { SolverKit } from '../solver/kit.js';
import { replyFormOf } from './board-info.js';
import type { ShownRound } from './describer.js';
import { readSavedCode, readSavedMove, writeSavedCode, writeSavedMove } from './saved-code.js';
import { type MastermindView, showCode } from './view.js';

/** A Round as a session plays it: with turns, aids and a review. */
export class MastermindRound implements ShownRound {
  private readonly events: GameEvent[] = [];
  private readonly round: Round;
  private readonly turns: Turns;
  private readonly handScoring: HandScoring;
  private readonly undo: Undo;
  private readonly hints: Hints;
  private readonly notepad: Notepad;
  private readonly clues: Clues;
  private readonly review: RoundReview;

  constructor(
    private readonly setup: RoundSetup,
    private readonly kit: SolverKit,
    reviewer: Reviewer,
    codemaker: Codemaker,
    codebreaker: Codebreaker,
  ) {
    const emit = (event: GameEvent): void => void this.events.push(event);
    const round = (this.round = kit.parts.newRound());
    this.turns = new Turns(round, setup.seats, codemaker, codebreaker, kit, emit);
    this.handScoring = new HandScoring(round, this.turns, kit, emit);
    this.undo = new Undo(round, this.turns, kit.parts.wording);
    this.hints = new Hints(round, kit, emit);
    this.notepad = new Notepad(round, kit.parts, emit, setup.played?.notes);
    this.clues = new Clues(() => round.rows, this.notepad, kit);
    this.review = new RoundReview(round, reviewer, kit);
  }

  get rows(): readonly Row[] {
    return this.round.rows;
  }

  get secret(): Code | undefined {
    return this.turns.knownSecret;
  }

  get hasMoves(): boolean {
    return this.rows.length > 0;
  }

  get seats(): Seats {
    return this.setup.seats;
  }

  get phase(): GameRound['phase'] {
    return this.turns.phase;
  }

  get outcome(): Outcome | undefined {
    return this.turns.outcome;
  }

  get isFair(): boolean {
    return this.turns.isFair;
  }

  async start(): Promise<Result<string>> {
    const { played, origin } = this.setup;
    const started = await (played ? this.replay(played) : this.turns.askCodemaker());
    if (!started.ok) return started;
    // Only now, because a saved secret fits all the saved moves as it is.
    if (origin.kind !== 'daily') this.turns.letMakerDodge();
    if (origin.kind === 'retry')
      this.review.retryInsteadOf(readSavedCode(origin.insteadOf, this.kit.parts.config));
    await this.afterAction();
    return started;
  }

  actions(): ActionHandlers {
    const { phase, turns, handScoring, notepad } = this;
    const { coach, parts } = this.kit;
    const isGuessing = phase === 'guess';
    const isScoring = phase === 'score';
    return {
      secret:
        phase === 'secret'
          ? ({ input }) => turns.setSecret(input)
          : turns.isScoredByHand && (({ input }) => handScoring.checkReplies(input)),
      guess: isGuessing && (({ input }) => turns.play(input)),
      step: phase === 'computer' && (() => turns.askCodebreaker()),
      score: isScoring && (({ input }) => handScoring.score(input)),
      fix: isScoring && (({ row, input }) => handScoring.score(input, row - 1)),
      hint: isGuessing && (coach.refusal(parts.config.hintStrategy) ?? (() => this.hints.advise())),
      count: isGuessing && (coach.refusalToCount() ?? (() => notepad.toggleCounting())),
      clue: isGuessing && this.clues.action(),
      ...(isGuessing && notepad.actions()),
      ...((isGuessing || (turns.isScoredByHand && phase !== 'computer')) && this.undo.actions()),
      ...(handScoring.canUndoCheck && { undo: () => handScoring.undoCheck() }),
      review:
        phase === 'over'
          ? (this.review.refusal() ?? (() => this.rateRows()))
          : phase !== 'secret' && parts.wording.say('reviewComesLater'),
    };
  }

  async afterAction(): Promise<string | undefined> {
    await this.hints.updateCount(this.notepad.notes.counting);
    return this.review.compareRetry();
  }

  takeEvents(): GameEvent[] {
    return this.events.splice(0);
  }

  giveUp(): void {
    this.turns.giveUp();
  }

  view(): Partial<MastermindView> {
    const { parts } = this.kit;
    const { pending, isScoredByHand } = this.turns;
    return {
      ...this.hints.view(),
      pending: showCode(pending, parts.line),
      replyForm: isScoredByHand ? replyFormOf(parts) : undefined,
      misScored: this.handScoring.wrongRows,
      notes: this.notepad.notes,
      review: this.review.rows,
    };
  }

  skill(): Task<number | undefined> {
    return this.review.skill();
  }

  retryFrom(row: number): Result<Opening> {
    const { secret, moves } = this.toMoves();
    const { wording } = this.kit.parts;
    const insteadOf = moves[row - 1];
    if (!secret) return fail(wording.say('secretUnknown'));
    if (!insteadOf) return fail(wording.say(this.hasMoves ? 'noSuchRow' : 'noGuessesYet', { row }));
    return ok({
      origin: { kind: 'retry', insteadOf },
      seats: aloneAgainst(this.seats.maker),
      played: { secret, moves: moves.slice(0, row - 1) },
    });
  }

  toMoves(): Moves {
    const { secret, rows } = this;
    const { config, feedback } = this.kit.parts;
    return {
      secret: writeSavedCode(secret ?? [], config),
      moves: rows.map(({ guess, reply }) =>
        writeSavedMove(guess, secret ? undefined : feedback.write(reply), config),
      ),
      notes: this.notepad.toSaved(),
      replies: this.kit.finder.board.scoring === 'custom' ? this.digestOfReplies() : undefined,
    };
  }

  private digestOfReplies(): string {
    return digest(this.rows.map(({ reply }) => reply));
  }

  /** A save is the secret and the moves. They are played again, under the ordinary rules. */
  private async replay({ secret, moves, replies }: Moves): Promise<Result<string>> {
    const { round, turns } = this;
    const { config, wording } = this.kit.parts;
    const set = turns.setSecret(secret && readSavedCode(secret, config));
    if (!set.ok) return fail(wording.say('secretNowRefused', { reason: set.error }));
    for (const move of moves) {
      if (round.isOver) break;
      const { guess, reply } = readSavedMove(move, config);
      const played = await turns.play(guess);
      if (!played.ok)
        return fail(
          wording.say('rowNowRefused', { row: round.rows.length + 1, reason: played.error }),
        );
      const scored = turns.phase === 'score' ? await this.handScoring.score(reply) : played;
      if (!scored.ok) return scored;
    }
    if (replies && replies !== this.digestOfReplies()) return fail(wording.say('repliesChanged'));
    if (moves.length > 0) this.events.splice(0, Infinity, 'resumed');
    return DONE;
  }

  private async rateRows(): Promise<Result<string>> {
    // Against a maker that picks its replies there is no luck.
    const rated = await this.review.rate(!this.turns.canChangeSecret);
    if (rated.ok) this.events.push('reviewed');
    return rated;
  }
}
