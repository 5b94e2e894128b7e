import { inject, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { DONE } from '../../session/actions.js';
import { ActiveSession } from '../../session/active-session.js';
import { dailyChoice } from '../../session/choice.js';
import type { Wording } from '../../wording/wording.js';
import { Controller } from '../controller.js';
import { ShownWording } from '../shown-wording.js';
import { type Entry, Lists, type Outcome } from './lists.js';
import { RoundStarter } from './round-starter.js';
import { RulesMenu } from './rules-menu.js';
import { StatisticsMenu } from './statistics-menu.js';
import { TrainingMenu } from './training-menu.js';
import { WaitingMenu } from './waiting-menu.js';

/** The first list of the menu. */
@injectable()
export class GameMenu {
  constructor(
    @inject(Lists) private readonly lists: Lists,
    @inject(Controller) private readonly controller: Controller,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @inject(ShownWording) private readonly wording: Wording,
    @inject(RulesMenu) private readonly rules: RulesMenu,
    @inject(TrainingMenu) private readonly training: TrainingMenu,
    @inject(WaitingMenu) private readonly waiting: WaitingMenu,
    @inject(StatisticsMenu) private readonly statistics: StatisticsMenu,
    @inject(RoundStarter) private readonly starter: RoundStarter,
  ) {}

  async open(): Promise<Result<string>> {
    const { wording } = this;
    const { actions } = this.controller.scene.view;
    // Every entry is always there, so that its number stays the same.
    const entries: Entry[] = [
      [wording.say('menuBack'), () => DONE],
      this.lists.action('new', 'menuNewRound'),
      [wording.say('menuDaily', { streak: this.statistics.dailyStreak() }), () => this.daily()],
      this.waiting.entry(),
      ...this.rules.entries(),
      [wording.say('statisticsTitle'), () => this.statistics.show()],
      this.training.entry(),
      this.rules.languages(),
      [wording.say('buttonQuit'), () => this.controller.act({ type: 'quit' })],
      ...(actions.includes('back') ? [this.lists.action('back', 'helpBack')] : []),
      ...(actions.includes('endMatch') ? [this.endMatch()] : []),
    ];
    const footer = wording.say('menuConfig', { file: this.rules.source });
    return (await this.lists.offer(wording.say('menuTitle'), entries, footer)) ?? DONE;
  }

  daily(): Promise<Outcome> {
    return this.starter.start(dailyChoice(this.session.main.choice));
  }

  /** The farewell names the winner. */
  private endMatch(): Entry {
    const end = async (): Promise<Outcome> => {
      await this.controller.act({ type: 'endMatch' });
      return this.controller.act({ type: 'quit' });
    };
    return [this.wording.say('buttonEndMatch'), () => this.lists.ifSure('matchWillEnd', end)];
  }
}
