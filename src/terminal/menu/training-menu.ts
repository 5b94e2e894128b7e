import { inject, injectable } from 'inversify';
import { Clock } from '../../core/clock.js';
import { reasonOf } from '../../core/errors.js';
import { fail } from '../../core/result.js';
import {
  type SettingsForm,
  dailyChoice,
  earlierDates,
  puzzleChoice,
} from '../../session/choice.js';
import { GameLauncher } from '../../session/launcher.js';
import { type PastEntry, Records } from '../../session/records/records.js';
import { LEVEL_NAMES } from '../../session/records/statistics.js';
import { actionEntry, type Entry, type MenuHost, offer, type Outcome } from './lists.js';
import { RoundStarter } from './round-starter.js';

/** Puzzles, the history, earlier daily puzzles and challenges. */
@injectable()
export class TrainingMenu {
  constructor(
    @inject(RoundStarter) private readonly starter: RoundStarter,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(Records) private readonly records: Records,
    @inject(Clock) private readonly clock: Clock,
  ) {}

  entries(host: MenuHost, { levels }: SettingsForm): Entry[] {
    const { wording } = host.scene;
    const { choice } = host.session.main;
    const days = earlierDates(this.clock()).map((date): Entry => [
      date,
      () => this.starter.start(host, { ...dailyChoice(choice), date }),
    ]);
    return [
      ...levels.map((level): Entry => [
        wording.say('puzzleOf', { level: wording.say(LEVEL_NAMES[level]) }),
        () => this.starter.start(host, puzzleChoice(choice, level)),
      ]),
      [`${wording.say('menuHistory')} …`, () => this.history(host)],
      [
        `${wording.say('menuEarlierDailies')} …`,
        () => offer(host, wording.say('menuEarlierDailies'), days),
      ],
      actionEntry(host, 'share', 'buttonShare'),
      [wording.say('menuChallenge'), () => this.challenge(host)],
    ];
  }

  private async history(host: MenuHost): Promise<Outcome> {
    const { wording } = host.scene;
    const open = async ({ id, game }: PastEntry): Promise<Outcome> => {
      const opened = await this.starter.start(host, { past: id }, game);
      return opened?.ok && host.scene.view.actions.includes('review')
        ? host.act({ type: 'review' })
        : opened;
    };
    try {
      const entries = this.records
        .latest(wording)
        .map((entry): Entry => [entry.description, () => open(entry)]);
      return entries.length > 0
        ? await offer(host, wording.say('menuHistory'), entries)
        : fail(wording.say('noRoundsYet'));
    } catch (error) {
      return fail(reasonOf(error));
    }
  }

  private async challenge(host: MenuHost): Promise<Outcome> {
    const answer = await host.screen.ask(host.scene, {
      prompt: `${host.scene.wording.say('fieldCode')}:`,
    });
    const challenge = answer?.ok ? String(answer.value) : '';
    if (challenge === '' || challenge === '/menu') return undefined;
    const game = this.launcher.gameOfChallenge(challenge);
    return game.ok ? this.starter.start(host, { challenge }, game.value) : game;
  }
}
