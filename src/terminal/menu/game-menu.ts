import { inject, injectable } from 'inversify';
import { Language } from '../../config/language.js';
import { reasonOf } from '../../core/errors.js';
import { type Result, fail } from '../../core/result.js';
import { DONE } from '../../session/actions.js';
import { dailyChoice } from '../../session/choice.js';
import { GameLauncher } from '../../session/launcher.js';
import { Records } from '../../session/records/records.js';
import { SettingsForms } from '../../session/rules/settings-form.js';
import { describeStatistics } from '../statistics.js';
import {
  actionEntry,
  type Entry,
  gameOf,
  ifSure,
  type MenuHost,
  offer,
  type Outcome,
} from './lists.js';
import { RoundStarter } from './round-starter.js';
import { RulesMenu } from './rules-menu.js';
import { TrainingMenu } from './training-menu.js';
import { WaitingMenu } from './waiting-menu.js';

/** The first list of the menu. */
@injectable()
export class GameMenu {
  constructor(
    @inject(RulesMenu) private readonly rules: RulesMenu,
    @inject(TrainingMenu) private readonly training: TrainingMenu,
    @inject(WaitingMenu) private readonly waiting: WaitingMenu,
    @inject(RoundStarter) private readonly starter: RoundStarter,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(SettingsForms) private readonly forms: SettingsForms,
    @inject(Records) private readonly records: Records,
    @inject(Language) private readonly language: Language,
  ) {}

  async open(host: MenuHost): Promise<Result<string>> {
    const { launcher } = this;
    const { wording } = host.scene;
    const own = gameOf(host);
    const form = this.forms.form(own);
    const submenu = (title: string, entries: readonly Entry[]): Entry => [
      `${title} …`,
      () => offer(host, title, entries),
    ];
    // Every entry is always there, so that its number stays the same.
    const entries: Entry[] = [
      [wording.say('menuBack'), () => DONE],
      actionEntry(host, 'new', 'menuNewRound'),
      [wording.say('menuDaily', { streak: this.dailyStreak(host) }), () => this.daily(host)],
      this.waiting.entry(host),
      submenu(wording.say('menuPresets'), this.rules.presets(host, form)),
      submenu(wording.say('fieldRoles'), this.rules.roles(host)),
      submenu(wording.say('buttonSettings'), this.rules.settings(host, form)),
      ...launcher.games
        .filter((game) => game !== own)
        .map((game): Entry => [wording.say(game), () => this.starter.start(host, {}, game)]),
      [wording.say('statisticsTitle'), () => this.showStatistics(host)],
      submenu(wording.say('menuTraining'), this.training.entries(host, form)),
      submenu(
        wording.say('fieldLanguage'),
        form.language.choices.map(({ value, label }) => [
          label,
          () => (this.language.choose(value), DONE),
        ]),
      ),
      [wording.say('buttonQuit'), () => host.act({ type: 'quit' })],
      ...(host.scene.view.actions.includes('back') ? [actionEntry(host, 'back', 'helpBack')] : []),
      ...(host.scene.view.actions.includes('endMatch') ? [this.endMatch(host)] : []),
    ];
    return (
      (await offer(
        host,
        wording.say('menuTitle'),
        entries,
        wording.say('menuConfig', { file: launcher.source }),
      )) ?? DONE
    );
  }

  daily(host: MenuHost): Promise<Outcome> {
    return this.starter.start(host, dailyChoice(host.session.main.choice));
  }

  async showStatistics({ screen, scene }: MenuHost): Promise<Result<string>> {
    try {
      const report = await this.records.report();
      screen.say(
        ...report.warnings,
        ...describeStatistics(report, !screen.hasBoard, scene.wording),
      );
      return DONE;
    } catch (error) {
      return fail(reasonOf(error));
    }
  }

  /** The farewell names the winner. */
  private endMatch(host: MenuHost): Entry {
    const end = async (): Promise<Outcome> => {
      await host.act({ type: 'endMatch' });
      return host.act({ type: 'quit' });
    };
    return [host.scene.wording.say('buttonEndMatch'), () => ifSure(host, 'matchWillEnd', end)];
  }

  /** A log that cannot be read must not keep the menu shut. */
  private dailyStreak(host: MenuHost): number {
    try {
      const { byRules } = this.records.statistics()[gameOf(host)];
      return byRules.find(({ rules }) => rules === host.session.main.label())?.dailyStreak ?? 0;
    } catch {
      return 0;
    }
  }
}
