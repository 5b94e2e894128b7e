import { inject, injectable } from 'inversify';
import { range } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, CodeInput, Row } from '../../parts/code.js';
import { Feedback, fits, scoreRow } from '../../parts/feedback/feedback.js';
import { Line } from '../../parts/line/line.js';
import { type ActionHandlers, DONE, type Phase } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import { Wording } from '../../wording/wording.js';
import { RoundEvents, type RoundFeature, UntilRowsChange } from '../game/round-feature.js';
import type { MastermindView } from '../game/view.js';
import { Round } from '../round.js';
import { Coach } from '../solver/coach.js';
import { Turns } from './turns.js';

/** Takes and checks the replies of a person who keeps the secret in their head. */
@injectable()
export class HandScoring implements RoundFeature {
  /** A reply that was refused, kept so that the secret can be checked against it too. */
  private readonly refused: UntilRowsChange<Row>;
  /** The rows, from 1, that the last check found to be scored wrongly. */
  private readonly misScored: UntilRowsChange<number[]>;

  /** The round as it stood before the person told their secret, which they may have mistyped. */
  private beforeCheck?: { readonly rows: readonly Row[]; readonly pending?: Code };

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Turns) private readonly turns: Turns,
    @inject(RoundEvents) private readonly events: GameEvent[],
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Line) private readonly line: Line,
    @inject(Coach) private readonly coach: Coach,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.refused = new UntilRowsChange(round);
    this.misScored = new UntilRowsChange(round);
  }

  actions(phase: Phase): ActionHandlers {
    if (this.beforeCheck && !this.turns.outcome?.gaveUp) return { undo: () => this.undoCheck() };
    if (!this.turns.isScoredByHand) return {};
    return {
      score: phase === 'score' && (({ input }) => this.score(input)),
      fix: phase === 'score' && (({ row, input }) => this.score(input, row - 1)),
      secret: ({ input }) => this.checkReplies(input),
    };
  }

  view(): Partial<MastermindView> {
    return { misScored: this.misScored.value ?? [] };
  }

  /** Scores the pending guess, or an earlier row again, which takes back the rows after it. */
  async score(text: string, index: number = this.round.rows.length): Promise<Result<string>> {
    const { round, coach, wording } = this;
    const isPending = index === round.rows.length;
    const guess = isPending ? this.turns.pending.value : round.rows[index]?.guess;
    if (!guess) return fail(wording.say('noSuchRow', { row: index + 1 }));
    const reply = this.feedback.read(text);
    if (!reply.ok) return reply;

    const earlier = round.rows.slice(0, index);
    const row = await coach.readRow(earlier, guess, reply.value);
    if (isPending) this.refused.value = row;
    const clash = await coach.findClash([...earlier, row]);
    if (clash) return fail(wording.say('repliesClash', { clash }));
    round.rows = [...earlier, row];
    return isPending ? DONE : ok(wording.say('rowCorrected', { row: index + 1 }));
  }

  /** The person tells their secret. The game scores from then on, so a false result does not stand. */
  private checkReplies(input: CodeInput): Result<string> {
    const { round, feedback, wording } = this;
    const read = round.readSecret(input);
    if (!read.ok) return read;
    const secret = read.value;
    const given = [...round.rows, ...(this.refused.value ? [this.refused.value] : [])];
    const wrong = range(given.length).filter((index) => !fits(feedback, secret, given[index]!));
    const findings = wrong.map((index) => this.describeWrongReply(given[index]!, index, secret));
    const report = findings.join('\n') || wording.say('repliesRight');

    this.beforeCheck = { rows: round.rows, pending: this.turns.pending.value };
    // Guesses after a wrong reply were made on false grounds, so they are taken back.
    const kept = given.slice(0, (wrong[0] ?? given.length) + 1);
    round.secret = secret;
    round.rows = kept.map(({ guess }) => scoreRow(feedback, secret, guess));
    this.misScored.value = wrong.map((index) => index + 1);
    this.events.push('audited');
    const next = [!round.isOver && wording.say('gameScoresNow'), wording.say('checkCanBeUndone')];
    return ok(`${report}\n${next.filter(Boolean).join(' ')}`);
  }

  private undoCheck(): Result<string> {
    const { round, turns } = this;
    const { rows, pending } = this.beforeCheck!;
    [round.secret, round.rows, this.beforeCheck] = [undefined, rows, undefined];
    if (pending) turns.propose(ok(pending));
    return ok(this.wording.say('checkUndone'));
  }

  private describeWrongReply({ guess, reply }: Row, index: number, secret: Code): string {
    const { feedback } = this;
    return this.wording.say('misScored', {
      row: index + 1,
      guess: this.line.format(guess),
      right: feedback.write(feedback.score(secret, guess)),
      given: feedback.write(reply),
    });
  }
}
