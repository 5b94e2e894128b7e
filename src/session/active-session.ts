import { injectable } from 'inversify';
import { type Result, ok } from '../core/result.js';
import type { Action } from './actions.js';
import type { Launch } from './launcher.js';
import type { GameView } from './view.js';

/**
 * The session that a front end shows. That is the player's main one, unless a temporary one is
 * open: a puzzle, or a round from the history. The main session is then paused.
 */
@injectable()
export class ActiveSession {
  main!: Launch;
  private temporary?: Launch;

  get shown(): Launch {
    return this.temporary ?? this.main;
  }

  /** The main session's view, while it is paused. */
  get paused(): GameView | undefined {
    return this.temporary && this.main.game.view();
  }

  view(): GameView {
    const view = this.shown.game.view();
    return this.temporary
      ? { ...view, actions: [...new Set([...view.actions, 'back' as const])] }
      : view;
  }

  async act(action: Action): Promise<Result<string>> {
    const { temporary, main } = this;
    // If the temporary session has its own `back`, which ends a retry, that comes first.
    if (temporary && action.type === 'back' && !temporary.game.view().actions.includes('back')) {
      await this.closeTemporary();
      return ok(main.game.view().ending ? '' : main.wording.say('roundGoesOn'));
    }
    if (action.type === 'quit') await this.closeTemporary();
    return this.shown.game.act(action);
  }

  /** The old session ends only once the new one has started its first round. */
  async switchTo(launch: Launch): Promise<Result<string>> {
    const started = await launch.game.act(launch.first);
    if (!started.ok) return started;
    await this.closeTemporary();
    await this.main.game.act({ type: launch.isTemporary ? 'stepAway' : 'quit' });
    if (launch.isTemporary) this.temporary = launch;
    else this.main = launch;
    return started;
  }

  private async closeTemporary(): Promise<void> {
    if (!this.temporary) return;
    await this.temporary.game.act({ type: 'quit' });
    this.temporary = undefined;
    await this.main.game.act({ type: 'arrive' });
  }
}
