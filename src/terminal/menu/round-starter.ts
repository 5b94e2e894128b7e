import { inject, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { ActiveSession } from '../../session/active-session.js';
import { type Choice, isTemporary } from '../../session/choice.js';
import { GameLauncher, type Launch } from '../../session/launcher.js';
import { sessionsEndedBySwitch, warningOnLeaving } from '../../session/leaving.js';
import type { GameName } from '../../store/recorder.js';
import { Controller } from '../controller.js';
import { Lists, type Outcome } from './lists.js';

/** Leaves the round that is shown for another, and asks first if anything would be lost. */
@injectable()
export class RoundStarter {
  constructor(
    @inject(Lists) private readonly lists: Lists,
    @inject(Controller) private readonly controller: Controller,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
  ) {}

  start(choice: Choice, game: GameName = this.session.main.name): Promise<Outcome> {
    return this.leaveFor(() => this.launcher.create(game, choice), isTemporary(choice));
  }

  /** What is saved is only put away, so there is nothing to ask. */
  leaveFor(
    launch: () => Promise<Result<Launch | undefined>>,
    toTemporary?: boolean,
  ): Promise<Outcome> {
    const left = sessionsEndedBySwitch(
      { view: this.controller.scene.view, behind: this.session.paused },
      toTemporary,
    );
    const warning = warningOnLeaving(left.filter(({ saved, daily }) => !saved && !daily));
    return this.lists.ifSure(warning, async () => this.controller.switchTo(await launch()));
  }
}
