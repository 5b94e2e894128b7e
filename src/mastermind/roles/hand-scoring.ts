import { range } from '../../core/lists.js';
import { type Result, fail, ok } from '../../core/result.js';
import type { Code, CodeInput, Row } from '../../parts/code.js';
import { fits } from '../../parts/feedback/feedback.js';
import { DONE } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import type { Round } from '../round.js';
import type { SolverKit } from '../solver/kit.js';
import { UntilRowsChange } from '../until-rows-change.js';
import type { Turns } from './turns.js';

/** Takes and checks the replies of a person who keeps the secret in their head. */
export class HandScoring {
  /** A reply that was refused, kept so that the secret can be checked against it too. */
  private readonly refused: UntilRowsChange<Row>;
  /** The rows, from 1, that the last check found to be scored wrongly. */
  private readonly misScored: UntilRowsChange<number[]>;

  /** The round as it stood before the person told their secret, which they may have mistyped. */
  private beforeCheck?: { readonly rows: readonly Row[]; readonly pending?: Code };

  constructor(
    private readonly round: Round,
    private readonly turns: Turns,
    private readonly kit: SolverKit,
    private readonly emit: (event: GameEvent) => void,
  ) {
    this.refused = new UntilRowsChange(round);
    this.misScored = new UntilRowsChange(round);
  }

  get wrongRows(): readonly number[] {
    return this.misScored.value ?? [];
  }

  get canUndoCheck(): boolean {
    return this.beforeCheck !== undefined && !this.turns.outcome?.gaveUp;
  }

  /** Scores the pending guess, or an earlier row again, which takes back the rows after it. */
  async score(text: string, index: number = this.round.rows.length): Promise<Result<string>> {
    const { round } = this;
    const { coach } = this.kit;
    const { feedback, wording } = this.kit.parts;
    const isPending = index === round.rows.length;
    const guess = isPending ? this.turns.pending : round.rows[index]?.guess;
    if (!guess) return fail(wording.say('noSuchRow', { row: index + 1 }));
    const reply = feedback.read(text);
    if (!reply.ok) return reply;

    const earlier = round.rows.slice(0, index);
    const row = await coach.readRow(earlier, guess, reply.value);
    if (isPending) this.refused.value = row;
    const clash = await coach.findClash([...earlier, row]);
    if (clash) return fail(wording.say('repliesClash', { clash }));
    round.takeBack(index);
    round.addRow(row);
    return isPending ? DONE : ok(wording.say('rowCorrected', { row: index + 1 }));
  }

  /** The person tells their secret. The game scores from then on, so a false result does not stand. */
  checkReplies(input: CodeInput): Result<string> {
    const { round } = this;
    const { feedback, wording } = this.kit.parts;
    const read = round.readSecret(input);
    if (!read.ok) return read;
    const secret = read.value;
    const given = [...round.rows, ...(this.refused.value ? [this.refused.value] : [])];
    const wrong = range(given.length).filter((index) => !fits(feedback, secret, given[index]!));
    const findings = wrong.map((index) => this.describeWrongReply(given[index]!, index, secret));
    const report = findings.join('\n') || wording.say('repliesRight');

    this.beforeCheck = { rows: round.rows, pending: this.turns.pending };
    // Guesses after a wrong reply were made on false grounds, so they are taken back.
    const kept = given.slice(0, (wrong[0] ?? given.length) + 1);
    round.setSecret(secret);
    round.takeBack(0);
    for (const { guess } of kept) round.score(guess);
    this.misScored.value = wrong.map((index) => index + 1);
    this.emit('audited');
    const next = [!round.isOver && wording.say('gameScoresNow'), wording.say('checkCanBeUndone')];
    return ok(`${report}\n${next.filter(Boolean).join(' ')}`);
  }

  undoCheck(): Result<string> {
    const { round, turns } = this;
    const { rows, pending } = this.beforeCheck!;
    this.beforeCheck = undefined;
    round.setSecret(undefined);
    round.takeBack(0);
    for (const row of rows) round.addRow(row);
    if (pending) turns.propose(pending);
    return ok(this.kit.parts.wording.say('checkUndone'));
  }

  private describeWrongReply({ guess, reply }: Row, index: number, secret: Code): string {
    const { feedback, line, wording } = this.kit.parts;
    return wording.say('misScored', {
      row: index + 1,
      guess: line.format(guess),
      right: feedback.write(feedback.score(secret, guess)),
      given: feedback.write(reply),
    });
  }
}
