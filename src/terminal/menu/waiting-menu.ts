import { inject, injectable } from 'inversify';
import { fail } from '../../core/result.js';
import { ActiveSession } from '../../session/active-session.js';
import type { WaitingRound } from '../../session/choice.js';
import { GameLauncher } from '../../session/launcher.js';
import { SavedRounds } from '../../session/records/saved-rounds.js';
import type { GameName } from '../../store/recorder.js';
import type { Wording } from '../../wording/wording.js';
import { Screen } from '../screen.js';
import { ShownWording } from '../shown-wording.js';
import { type Entry, Lists, type Outcome } from './lists.js';
import { RoundStarter } from './round-starter.js';

/** Unfinished rounds of both games, to resume or to discard. */
@injectable()
export class WaitingMenu {
  constructor(
    @inject(Lists) private readonly lists: Lists,
    @inject(Screen) private readonly screen: Screen,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @inject(ShownWording) private readonly wording: Wording,
    @inject(RoundStarter) private readonly starter: RoundStarter,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(SavedRounds) private readonly saved: SavedRounds,
  ) {}

  entry(): Entry {
    const { launcher, wording } = this;
    const own = this.session.main.name;
    const waiting = launcher.games.flatMap((game) =>
      launcher.waiting(game).map((round) => ({
        ...round,
        game,
        description:
          game === own ? round.description : `${wording.say(game)} · ${round.description}`,
      })),
    );
    return [
      `${wording.say('menuWaiting', { count: waiting.length })} …`,
      () => this.offerWaiting(waiting),
    ];
  }

  private async offerWaiting(
    rounds: readonly (WaitingRound & { game: GameName })[],
  ): Promise<Outcome> {
    const { launcher, wording } = this;
    if (rounds.length === 0) return fail(wording.say('nothingToResume'));
    const toResume = rounds.map(({ game, id, description }): Entry => [
      description,
      () =>
        this.starter.leaveFor(() =>
          launcher.resume(game, id, (warning) => this.screen.say(warning)),
        ),
    ]);
    const discard = (game: GameName, id: string): Promise<Outcome> => {
      const discarded = this.saved.discard(game, id);
      if (discarded.ok) this.screen.say(wording.say('roundDiscarded'));
      return Promise.resolve(discarded);
    };
    const toDiscard = rounds.map(({ game, id, description }): Entry => [
      description,
      () => this.lists.ifSure('roundWillBeDiscarded', () => discard(game, id)),
    ]);
    return this.lists.offer(wording.say('roundsWaiting', { count: rounds.length }), [
      ...toResume,
      this.lists.submenu(wording.say('menuDiscard'), toDiscard),
    ]);
  }
}
