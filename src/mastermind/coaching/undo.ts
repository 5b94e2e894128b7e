import { inject, injectable } from 'inversify';
import { type Result, ok } from '../../core/result.js';
import type { Row } from '../../parts/code.js';
import type { ActionHandlers, Phase } from '../../session/actions.js';
import { Wording } from '../../wording/wording.js';
import { type RoundFeature, UntilRowsChange } from '../game/round-feature.js';
import { Turns } from '../roles/turns.js';
import { Round } from '../round.js';

/** Takes rows back, and puts them back again. */
@injectable()
export class Undo implements RoundFeature {
  /** The rows that were taken back, the latest last. */
  private readonly undone: UntilRowsChange<readonly Row[]>;

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Turns) private readonly turns: Turns,
    @inject(Wording) private readonly wording: Wording,
  ) {
    this.undone = new UntilRowsChange(round);
  }

  actions(phase: Phase): ActionHandlers {
    const { wording } = this;
    const isPersonsTurn = phase === 'guess' || (this.turns.isScoredByHand && phase !== 'computer');
    if (!isPersonsTurn) return {};
    const undone = this.undone.value ?? [];
    return {
      undo: this.round.rows.length > 0 ? () => this.undo(undone) : wording.say('nothingToUndo'),
      redo: undone.length > 0 ? () => this.redo(undone) : wording.say('nothingToRedo'),
    };
  }

  private undo(undone: readonly Row[]): Result<string> {
    const { round } = this;
    const last = round.rows.at(-1)!;
    round.rows = round.rows.slice(0, -1);
    this.undone.value = [...undone, last];
    if (!round.secret) this.turns.propose(ok(last.guess));
    return ok(this.wording.say('rowTakenBack', { row: round.rows.length + 1 }));
  }

  /** The same guess from the same rows gets the same reply, from the adversary too. */
  private async redo(undone: readonly Row[]): Promise<Result<string>> {
    const { round } = this;
    const row = undone.at(-1)!;
    if (round.secret) {
      const played = await this.turns.play(row.guess);
      if (!played.ok) return played;
    } else round.rows = [...round.rows, row];
    this.undone.value = undone.slice(0, -1);
    return ok(this.wording.say('rowPutBack', { row: round.rows.length }));
  }
}
