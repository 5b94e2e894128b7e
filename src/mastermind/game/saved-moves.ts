import { inject, injectable } from 'inversify';
import { type Result, fail } from '../../core/result.js';
import { Feedback } from '../../parts/feedback/feedback.js';
import { Rules } from '../../parts/rules.js';
import { DONE } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import type { Moves } from '../../store/recorder.js';
import { Wording } from '../../wording/wording.js';
import { HandScoring } from '../roles/hand-scoring.js';
import { Turns } from '../roles/turns.js';
import { Round } from '../round.js';
import { RoundEvents } from './round-feature.js';
import { readSavedCode, readSavedMove, writeSavedCode, writeSavedMove } from './saved-code.js';

/** A save is the secret and the moves. Resuming plays them again, under the ordinary rules. */
@injectable()
export class SavedMoves {
  constructor(
    @inject(Round) private readonly round: Round,
    @inject(Turns) private readonly turns: Turns,
    @inject(HandScoring) private readonly handScoring: HandScoring,
    @inject(RoundEvents) private readonly events: GameEvent[],
    @inject(Rules) private readonly rules: Rules,
    @inject(Feedback) private readonly feedback: Feedback,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  write(): Moves {
    const secret = this.turns.knownSecret;
    const moves = this.round.rows.map(({ guess, reply }) =>
      writeSavedMove(guess, secret ? undefined : this.feedback.write(reply), this.rules),
    );
    return { secret: writeSavedCode(secret ?? [], this.rules), moves };
  }

  async replay({ secret, moves }: Moves): Promise<Result<string>> {
    const { round, turns, rules, wording } = this;
    const set = turns.setSecret(secret && readSavedCode(secret, rules));
    if (!set.ok) return fail(wording.say('secretNowRefused', { reason: set.error }));
    for (const move of moves) {
      if (round.isOver) break;
      const { guess, reply } = readSavedMove(move, rules);
      const played = await turns.play(guess);
      if (!played.ok)
        return fail(
          wording.say('rowNowRefused', { row: round.rows.length + 1, reason: played.error }),
        );
      const scored = turns.phase === 'score' ? await this.handScoring.score(reply) : played;
      if (!scored.ok) return scored;
    }
    if (moves.length > 0) this.events.splice(0, Infinity, 'resumed');
    return DONE;
  }
}
