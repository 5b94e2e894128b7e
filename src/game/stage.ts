import type { Result } from '../core/result.js';
import { type Action, DONE } from './actions.js';
import type { Launch } from './factory.js';
import type { GameEvent, View } from './game.js';

/** The sitting that a front end shows. During a visit, the player's own waits behind it, untouched. */
export class Stage {
  private visit?: Launch;
  /** In place of the own sitting's events, which were told before the visit. */
  private eventsOfReturn?: readonly GameEvent[];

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
    if (this.visit) return { ...view, actions: [...new Set([...view.actions, 'back' as const])] };
    return this.eventsOfReturn ? { ...view, events: this.eventsOfReturn } : view;
  }

  async act(action: Action): Promise<Result<string>> {
    const { visit } = this;
    this.eventsOfReturn = undefined;
    // A visit's own `back` ends a retry within it.
    if (visit && action.type === 'back' && !visit.game.view().actions.includes('back')) {
      await this.endVisit();
      this.eventsOfReturn = this.own.game.view().phase === 'guess' ? ['resumed'] : [];
      return DONE;
    }
    if (action.type === 'quit') await this.endVisit();
    return this.shown.game.act(action);
  }

  /** The old sitting ends only once the new one has dealt its first round. */
  async switchTo(launch: Launch): Promise<Result<string>> {
    const dealt = await launch.game.act(launch.first);
    if (!dealt.ok) return dealt;
    await this.endVisit();
    this.eventsOfReturn = undefined;
    if (launch.isVisit) this.visit = launch;
    else {
      await this.own.game.act({ type: 'quit' });
      this.own = launch;
    }
    return dealt;
  }

  private async endVisit(): Promise<void> {
    await this.visit?.game.act({ type: 'quit' });
    this.visit = undefined;
  }
}
