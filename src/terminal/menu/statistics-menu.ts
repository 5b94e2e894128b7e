import { inject, injectable } from 'inversify';
import { reasonOf } from '../../core/errors.js';
import { type Result, fail } from '../../core/result.js';
import { DONE } from '../../session/actions.js';
import { ActiveSession } from '../../session/active-session.js';
import { Records } from '../../session/records/records.js';
import type { Wording } from '../../wording/wording.js';
import { Screen } from '../screen.js';
import { ShownWording } from '../shown-wording.js';
import { describeStatistics } from '../statistics.js';

/** What the menu shows of the finished rounds. */
@injectable()
export class StatisticsMenu {
  constructor(
    @inject(Screen) private readonly screen: Screen,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @inject(ShownWording) private readonly wording: Wording,
    @inject(Records) private readonly records: Records,
  ) {}

  async show(): Promise<Result<string>> {
    const { screen, wording } = this;
    try {
      const report = await this.records.report();
      screen.say(...report.warnings, ...describeStatistics(report, !screen.hasBoard, wording));
      return DONE;
    } catch (error) {
      return fail(reasonOf(error));
    }
  }

  /** A log that cannot be read must not keep the menu shut. */
  dailyStreak(): number {
    try {
      const { byRules } = this.records.statistics()[this.session.main.name];
      return byRules.find(({ rules }) => rules === this.session.main.label())?.dailyStreak ?? 0;
    } catch {
      return 0;
    }
  }
}
