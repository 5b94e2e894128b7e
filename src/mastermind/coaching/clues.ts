import { type Result, fail, ok } from '../../core/result.js';
import type { Task } from '../../core/task.js';
import type { Row } from '../../parts/code.js';
import type { ActionHandlers } from '../../session/actions.js';
import type { Step } from '../deduction/deducer.js';
import type { SolverKit } from '../solver/kit.js';
import type { Notepad } from './notes.js';

/** Leads a player through what the rows prove: first where to look, and then the step itself. */
export class Clues {
  /** The step whose rows the player has been asked to look at. */
  private pointedAt?: Step;
  /** The notes have no room for "once at most", so such facts are remembered here. */
  private readonly told = new Set<string>();

  constructor(
    private readonly rows: () => readonly Row[],
    private readonly notepad: Notepad,
    private readonly kit: SolverKit,
  ) {}

  action(): ActionHandlers['clue'] {
    return this.kit.deducer.refusal() ?? (() => this.give());
  }

  private async give(): Promise<Result<string>> {
    const { coach, runner } = this.kit;
    const clash = await coach.findClash(this.rows());
    if (clash) return fail(clash);
    return ok((await runner.run(this.correctNote())) ?? (await runner.run(this.nextStep())));
  }

  /** Only what the rows disprove is wrong. To judge a note by the secret would give that away. */
  private *correctNote(): Task<string | undefined> {
    const { deducer, parts } = this.kit;
    for (const fact of this.notepad.facts) {
      const rows = yield* deducer.rowsAgainst(fact, this.rows());
      if (!rows) continue;
      this.notepad.remove(fact);
      return parts.wording.say('clueWrongNote', {
        facts: deducer.words.facts([fact]),
        rows: deducer.words.rows(rows),
        count: rows.length,
      });
    }
    return undefined;
  }

  private *nextStep(): Task<string> {
    const { deducer, parts } = this.kit;
    const isNew = ({ facts }: Step): boolean =>
      !facts.every((fact) => this.notepad.holds(fact) ?? this.told.has(JSON.stringify(fact)));
    const step = (yield* deducer.explain(this.rows(), 'secrets', isNew)).find(isNew);
    if (!step) return parts.wording.say('clueNothingMore');
    if (JSON.stringify(this.pointedAt?.facts) !== JSON.stringify(step.facts)) {
      this.pointedAt = step;
      return parts.wording.say('clueLookAt', {
        rows: deducer.words.rows(step.rows.map((row) => row - 1)),
      });
    }
    this.pointedAt = undefined;
    for (const fact of step.facts) this.told.add(JSON.stringify(fact));
    this.notepad.enter(step.facts);
    return step.text;
  }
}
