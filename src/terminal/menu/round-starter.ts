import { inject, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { type Choice, isTemporary } from '../../session/choice.js';
import { GameLauncher, type Launch } from '../../session/launcher.js';
import { sessionsEndedBySwitch, warningOnLeaving } from '../../session/leaving.js';
import type { GameName } from '../../store/recorder.js';
import { gameOf, ifSure, type MenuHost, type Outcome } from './lists.js';

/** Leaves the round that is shown for another, and asks first if anything would be lost. */
@injectable()
export class RoundStarter {
  constructor(@inject(GameLauncher) private readonly launcher: GameLauncher) {}

  start(host: MenuHost, choice: Choice, game: GameName = gameOf(host)): Promise<Outcome> {
    return this.leaveFor(host, () => this.launcher.create(game, choice), isTemporary(choice));
  }

  /** What is saved is only put away, so there is nothing to ask. */
  leaveFor(
    host: MenuHost,
    launch: () => Promise<Result<Launch | undefined>>,
    toTemporary?: boolean,
  ): Promise<Outcome> {
    const left = sessionsEndedBySwitch(
      { view: host.scene.view, behind: host.session.paused },
      toTemporary,
    );
    const warning = warningOnLeaving(left.filter(({ saved, daily }) => !saved && !daily));
    return ifSure(host, warning, async () => host.switchTo(await launch()));
  }
}
