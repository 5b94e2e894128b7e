import { inject, injectable } from 'inversify';
import { fail } from '../../core/result.js';
import type { WaitingRound } from '../../session/choice.js';
import { GameLauncher } from '../../session/launcher.js';
import { SavedRounds } from '../../session/records/saved-rounds.js';
import type { GameName } from '../../store/recorder.js';
import { type Entry, gameOf, ifSure, type MenuHost, offer, type Outcome } from './lists.js';
import { RoundStarter } from './round-starter.js';

/** Unfinished rounds of both games, to resume or to discard. */
@injectable()
export class WaitingMenu {
  constructor(
    @inject(RoundStarter) private readonly starter: RoundStarter,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(SavedRounds) private readonly saved: SavedRounds,
  ) {}

  entry(host: MenuHost): Entry {
    const { launcher } = this;
    const { wording } = host.scene;
    const own = gameOf(host);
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
      () => this.offerWaiting(host, waiting),
    ];
  }

  private async offerWaiting(
    host: MenuHost,
    rounds: readonly (WaitingRound & { game: GameName })[],
  ): Promise<Outcome> {
    const { launcher } = this;
    const { wording } = host.scene;
    if (rounds.length === 0) return fail(wording.say('nothingToResume'));
    const toResume = rounds.map(({ game, id, description }): Entry => [
      description,
      () =>
        this.starter.leaveFor(host, () =>
          launcher.resume(game, id, (warning) => host.screen.say(warning)),
        ),
    ]);
    const discard = (game: GameName, id: string): Promise<Outcome> => {
      const discarded = this.saved.discard(game, id);
      if (discarded.ok) host.screen.say(wording.say('roundDiscarded'));
      return Promise.resolve(discarded);
    };
    const toDiscard = rounds.map(({ game, id, description }): Entry => [
      description,
      () => ifSure(host, 'roundWillBeDiscarded', () => discard(game, id)),
    ]);
    const title = wording.say('menuDiscard');
    return offer(host, wording.say('roundsWaiting', { count: rounds.length }), [
      ...toResume,
      [`${title} …`, () => offer(host, title, toDiscard)],
    ]);
  }
}
