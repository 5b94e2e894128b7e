import { injectable } from 'inversify';
import type { GameName } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { GameView, Tally } from './view.js';

/** A person's results in the sessions that others have replaced, so that their count goes on. */
@injectable()
export class EarlierRounds {
  private readonly tallies = new Map<GameName, Tally>();

  /** For a view that `addTo` gave, as its session ends. */
  keep({ game, ownTally, puzzle }: GameView): void {
    if (ownTally && !puzzle) this.tallies.set(game, ownTally);
  }

  addTo(view: GameView, wording: Wording): GameView {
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
      standing: view.match ? view.standing : wording.say('wonAndLost', ownTally),
    };
  }
}
