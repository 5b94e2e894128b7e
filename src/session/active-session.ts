import { type Result, ok } from '../core/result.js';
import type { Action } from './actions.js';
import type { Launch } from './choice.js';
import type { View } from './view.js';

/** The sitting that a front end shows. During a visit, the player's own waits behind it, untouched. */
export class ActiveSession {
  private visit?: Launch;

  constructor(public own: Launch) {}

  get shown(): Launch {
    return this.visit ?? this.own;
  }

  /** During a visit, the view of the sitting that waits. */
  get behind(): View | undefined {
    return this.visit && this.own.game.view();
  }

  view(): View {
    const view = this.shown.game.view();
    return this.visit
      ? { ...view, actions: [...new Set([...view.actions, 'back' as const])] }
      : view;
  }

  async act(action: Action): Promise<Result<string>> {
    const { visit, own } = this;
    // A visit's own `back` ends a retry within it.
    if (visit && action.type === 'back' && !visit.game.view().actions.includes('back')) {
      await this.endVisit();
      return ok(own.game.view().ending ? '' : own.wording.say('roundGoesOn'));
    }
    if (action.type === 'quit') await this.endVisit();
    return this.shown.game.act(action);
  }

  /** The old sitting ends only once the new one has dealt its first round. */
  async switchTo(launch: Launch): Promise<Result<string>> {
    const dealt = await launch.game.act(launch.first);
    if (!dealt.ok) return dealt;
    await this.endVisit();
    await this.own.game.act({ type: launch.isVisit ? 'stepAway' : 'quit' });
    if (launch.isVisit) this.visit = launch;
    else this.own = launch;
    return dealt;
  }

  private async endVisit(): Promise<void> {
    if (!this.visit) return;
    await this.visit.game.act({ type: 'quit' });
    this.visit = undefined;
    await this.own.game.act({ type: 'arrive' });
  }
}
