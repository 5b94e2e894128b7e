import { type Result, ok } from '../../core/result.js';
import type { Row } from '../../parts/code.js';
import type { ActionHandlers } from '../../session/actions.js';
import type { Wording } from '../../wording/wording.js';
import type { Turns } from '../roles/turns.js';
import type { Round } from '../round.js';
import { UntilRowsChange } from '../until-rows-change.js';

/** Takes rows back, and puts them back again. */
export class Undo {
  /** The rows that were taken back, the latest last. */
  private readonly undone: UntilRowsChange<readonly Row[]>;

  constructor(
    private readonly round: Round,
    private readonly turns: Turns,
    private readonly wording: Wording,
  ) {
    this.undone = new UntilRowsChange(round);
  }

  actions(): ActionHandlers {
    const { wording } = this;
    const undone = this.undone.value ?? [];
    return {
      undo: this.round.rows.length > 0 ? () => this.undo(undone) : wording.say('nothingToUndo'),
      redo: undone.length > 0 ? () => this.redo(undone) : wording.say('nothingToRedo'),
    };
  }

  private undo(undone: readonly Row[]): Result<string> {
    const { round } = this;
    const last = round.rows.at(-1)!;
    round.takeBack(round.rows.length - 1);
    this.undone.value = [...undone, last];
    if (!round.secret) this.turns.propose(last.guess);
    return ok(this.wording.say('rowTakenBack', { row: round.rows.length + 1 }));
  }

  /** The same guess from the same rows gets the same reply, from the adversary too. */
  private async redo(undone: readonly Row[]): Promise<Result<string>> {
    const { round } = this;
    const row = undone.at(-1)!;
    if (round.secret) {
      const played = await this.turns.play(row.guess);
      if (!played.ok) return played;
    } else round.addRow(row);
    this.undone.value = undone.slice(0, -1);
    return ok(this.wording.say('rowPutBack', { row: round.rows.length }));
  }
}
