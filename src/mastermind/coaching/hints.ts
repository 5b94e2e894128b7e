import { type Result, ok } from '../../core/result.js';
import type { Code } from '../../parts/code.js';
import { namesOfFaces } from '../../parts/peg/peg.js';
import type { GameEvent } from '../../session/view.js';
import { type MastermindView, showCode } from '../game/view.js';
import type { Round } from '../round.js';
import type { Remaining } from '../solver/coach.js';
import type { SolverKit } from '../solver/kit.js';
import { UntilRowsChange } from '../until-rows-change.js';

/** What the coach has said of the position: a guess, and how many secrets are left. */
export class Hints {
  private readonly hint: UntilRowsChange<Code>;
  private readonly remaining: UntilRowsChange<Remaining>;

  constructor(
    private readonly round: Round,
    private readonly kit: SolverKit,
    private readonly emit: (event: GameEvent) => void,
  ) {
    this.hint = new UntilRowsChange(round);
    this.remaining = new UntilRowsChange(round);
  }

  view(): Pick<MastermindView, 'hint' | 'remaining'> {
    return {
      hint: showCode(this.hint.value, this.kit.parts.line),
      remaining: this.remaining.value,
    };
  }

  async advise(): Promise<Result<string>> {
    const { coach, parts } = this.kit;
    const { rows, guessesLeft } = this.round;
    const advice = await coach.advise(rows, { strategy: parts.config.hintStrategy, guessesLeft });
    if (!advice.ok) return advice;
    this.hint.value = advice.value.guess;
    return ok(coach.explain(advice.value, this.spell(advice.value.guess)));
  }

  /** The keys of pictures say little, so their names go with them. */
  private spell(guess: Code): string {
    const { peg, line, wording } = this.kit.parts;
    const typed = line.format(guess);
    const faces = namesOfFaces(peg, wording);
    const names = guess.map((colour) => faces[colour]!);
    const arePictures = peg.faces.every(({ name, symbol = name }) => symbol !== name);
    return arePictures && !typed.includes(names[0]!) ? `${typed} (${names.join(', ')})` : typed;
  }

  async updateCount(isWanted: boolean): Promise<void> {
    const { round, remaining } = this;
    const { coach } = this.kit;
    if (!isWanted) remaining.value = undefined;
    if (!isWanted || remaining.value || round.isOver || coach.refusalToCount()) return;
    remaining.value = await coach.count(round.rows);
    this.emit('counted');
  }
}
