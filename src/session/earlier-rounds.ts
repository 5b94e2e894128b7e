import { injectable } from 'inversify';
import type { GameName } from '../store/recorder.js';
import type { Launch } from './launcher.js';
import type { GameView, Tally } from './view.js';

/** A person's results in the sessions that others have replaced, so that their count goes on. */
@injectable()
export class EarlierRounds {
  private readonly tallies = new Map<GameName, Tally>();

  /** For a view that `addTo` gave, as its session ends. */
  keep({ game, ownTally, puzzle }: GameView): void {
    if (ownTally && !puzzle) this.tallies.set(game, ownTally);
  }

  /** A resumed session keeps the standing that it was left with. */
  addTo({ game, wording, first }: Launch): GameView {
    const view = game.view();
    const [earlier, own] = [this.tallies.get(view.game), view.ownTally];
    if (!earlier || !own || view.puzzle) return view;
    const ownTally = {
      played: earlier.played + own.played,
      won: earlier.won + own.won,
      lost: earlier.lost + own.lost,
    };
    return {
      ...view,
      ownTally,
      standing:
        view.match || first.type === 'resume' ? view.standing : wording.say('wonAndLost', ownTally),
    };
  }
}
