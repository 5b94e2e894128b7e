import { inject, injectable } from 'inversify';
import { Players } from '../../config/players.js';
import { type Result, ok } from '../../core/result.js';
import type { Code } from '../../parts/code.js';
import { Line } from '../../parts/line/line.js';
import type { ActionHandlers, Phase } from '../../session/actions.js';
import { type RoundFeature, UntilRowsChange } from '../game/round-feature.js';
import { type MastermindView, showCode } from '../game/view.js';
import { Round } from '../round.js';
import { Coach } from '../solver/coach.js';

/** Advises a guess. */
@injectable()
export class Hints implements RoundFeature {
  private readonly hint: UntilRowsChange<Code>;

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Coach) private readonly coach: Coach,
    @inject(Players) private readonly players: Players,
    @inject(Line) private readonly line: Line,
  ) {
    this.hint = new UntilRowsChange(round);
  }

  actions(phase: Phase): ActionHandlers {
    if (phase !== 'guess') return {};
    return { hint: this.coach.refusal(this.players.strategy) ?? (() => this.advise()) };
  }

  view(): Partial<MastermindView> {
    return { hint: showCode(this.hint.value, this.line) };
  }

  private async advise(): Promise<Result<string>> {
    const advice = await this.coach.advise(this.round.rows, this.players.strategy);
    if (!advice.ok) return advice;
    this.hint.value = advice.value.guess;
    return ok(this.coach.explain(advice.value));
  }
}
