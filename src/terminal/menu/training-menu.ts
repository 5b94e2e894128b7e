import { inject, injectable } from 'inversify';
import { Clock } from '../../core/clock.js';
import { reasonOf } from '../../core/errors.js';
import { fail } from '../../core/result.js';
import { ActiveSession } from '../../session/active-session.js';
import { dailyChoice, earlierDates, puzzleChoice } from '../../session/choice.js';
import { GameLauncher } from '../../session/launcher.js';
import { type PastEntry, Records } from '../../session/records/records.js';
import { LEVEL_NAMES } from '../../session/records/statistics.js';
import { SettingsForms } from '../../session/rules/settings-form.js';
import type { Wording } from '../../wording/wording.js';
import { Controller } from '../controller.js';
import { ShownWording } from '../shown-wording.js';
import { type Entry, Lists, type Outcome } from './lists.js';
import { RoundStarter } from './round-starter.js';

/** Puzzles, the history, earlier daily puzzles and challenges. */
@injectable()
export class TrainingMenu {
  constructor(
    @inject(Lists) private readonly lists: Lists,
    @inject(Controller) private readonly controller: Controller,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @inject(ShownWording) private readonly wording: Wording,
    @inject(RoundStarter) private readonly starter: RoundStarter,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(SettingsForms) private readonly forms: SettingsForms,
    @inject(Records) private readonly records: Records,
    @inject(Clock) private readonly clock: Clock,
  ) {}

  entry(): Entry {
    const { wording } = this;
    const { name, choice } = this.session.main;
    const levels = this.forms.levelsOf(name);
    const days = earlierDates(this.clock()).map((date): Entry => [
      date,
      () => this.starter.start({ ...dailyChoice(choice), date }),
    ]);
    return this.lists.submenu(wording.say('menuTraining'), [
      ...levels.map((level): Entry => [
        wording.say('puzzleOf', { level: wording.say(LEVEL_NAMES[level]) }),
        () => this.starter.start(puzzleChoice(choice, level)),
      ]),
      [`${wording.say('menuHistory')} …`, () => this.history()],
      this.lists.submenu(wording.say('menuEarlierDailies'), days),
      this.lists.action('share', 'buttonShare'),
      [wording.say('menuChallenge'), () => this.challenge()],
    ]);
  }

  private async history(): Promise<Outcome> {
    const { wording } = this;
    const open = async ({ id, game }: PastEntry): Promise<Outcome> => {
      const opened = await this.starter.start({ past: id }, game);
      return opened?.ok && this.controller.scene.view.actions.includes('review')
        ? this.controller.act({ type: 'review' })
        : opened;
    };
    try {
      const entries = this.records
        .latest(wording)
        .map((entry): Entry => [entry.description, () => open(entry)]);
      return entries.length > 0
        ? await this.lists.offer(wording.say('menuHistory'), entries)
        : fail(wording.say('noRoundsYet'));
    } catch (error) {
      return fail(reasonOf(error));
    }
  }

  private async challenge(): Promise<Outcome> {
    const challenge = await this.lists.ask(`${this.wording.say('fieldCode')}:`);
    if (challenge === '') return undefined;
    const game = this.launcher.gameOfChallenge(challenge);
    return game.ok ? this.starter.start({ challenge }, game.value) : game;
  }
}
