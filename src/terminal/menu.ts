import { inject, injectable } from 'inversify';
import { Language } from '../config/language.js';
import { Clock } from '../core/clock.js';
import { reasonOf } from '../core/errors.js';
import { type Result, fail } from '../core/result.js';
import { type Action, DONE } from '../session/actions.js';
import type { ActiveSession } from '../session/active-session.js';
import {
  type Choice,
  type Field,
  type SettingsForm,
  type WaitingRound,
  dailyChoice,
  earlierDates,
  isTemporary,
  presetChoice,
  puzzleChoice,
} from '../session/choice.js';
import { GameLauncher, type Launch } from '../session/launcher.js';
import { sessionsEndedBySwitch, warningOnEnding, warningOnLeaving } from '../session/leaving.js';
import { type PastEntry, Records } from '../session/records/records.js';
import { SavedRounds } from '../session/records/saved-rounds.js';
import { LEVEL_NAMES } from '../session/records/statistics.js';
import type { OptionValue } from '../session/rules/rule.js';
import { SettingsForms } from '../session/rules/settings-form.js';
import type { GameName } from '../store/recorder.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Scene } from './presenter.js';
import type { Screen } from './screen.js';
import { describeStatistics } from './statistics.js';

/** What the menu needs of the dialogue that opened it. */
export interface MenuHost {
  readonly screen: Screen;
  readonly scene: Scene;
  readonly session: ActiveSession;
  act(action: Action): Promise<Result<string>>;
  switchTo(launch: Result<Launch | undefined>): Promise<Result<string>>;
}

/** `undefined` goes back to the list before. */
type Outcome = Result<string> | undefined;
type Entry = readonly [label: string, run: () => Outcome | Promise<Outcome>];

const ROLES: readonly (readonly [PhraseKey, Choice])[] = [
  ['roleYouBreak', { maker: 'computer', breaker: 'human', alternate: false }],
  ['roleYouMake', { maker: 'human', breaker: 'computer', alternate: false }],
  ['roleAdversary', { maker: 'adversary', breaker: 'human', alternate: false }],
  ['roleTwoPeople', { maker: 'human', breaker: 'human', alternate: false }],
  ['roleMatch', { maker: 'computer', breaker: 'human', alternate: true }],
  ['roleMatchOfTwo', { maker: 'human', breaker: 'human', alternate: true }],
  ['roleWatch', { maker: 'computer', breaker: 'computer', alternate: false }],
];

/** The menu is about the player's own game, also during a visit to the other. */
function gameOf({ session, scene }: MenuHost): GameName {
  return (session.paused ?? scene.view).game;
}

/** Offers what the page's Settings do, from the same form. It holds no rules. */
@injectable()
export class GameMenu {
  constructor(
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(SettingsForms) private readonly forms: SettingsForms,
    @inject(SavedRounds) private readonly saved: SavedRounds,
    @inject(Records) private readonly records: Records,
    @inject(Clock) private readonly clock: Clock,
    @inject(Language) private readonly language: Language,
  ) {}

  async open(host: MenuHost): Promise<Result<string>> {
    const { launcher } = this;
    const { wording } = host.scene;
    const own = gameOf(host);
    const form = this.forms.form(own);
    const waiting = launcher.games.flatMap((game) =>
      launcher.waiting(game).map((round) => ({
        ...round,
        game,
        description:
          game === own ? round.description : `${wording.say(game)} · ${round.description}`,
      })),
    );
    const submenu = (title: string, entries: readonly Entry[]): Entry => [
      `${title} …`,
      () => this.offer(host, title, entries),
    ];
    // Every entry is always there, so that its number stays the same.
    const entries: Entry[] = [
      [wording.say('menuBack'), () => DONE],
      this.action(host, 'new', 'menuNewRound'),
      [wording.say('menuDaily', { streak: this.dailyStreak(host) }), () => this.daily(host)],
      [
        `${wording.say('menuWaiting', { count: waiting.length })} …`,
        () => this.offerWaiting(host, waiting),
      ],
      submenu(wording.say('menuPresets'), this.presets(host, form)),
      submenu(wording.say('fieldRoles'), this.roles(host)),
      submenu(wording.say('buttonSettings'), this.settings(host, form)),
      ...launcher.games
        .filter((game) => game !== own)
        .map((game): Entry => [wording.say(game), () => this.start(host, {}, game)]),
      [wording.say('statisticsTitle'), () => this.showStatistics(host)],
      submenu(wording.say('menuTraining'), this.training(host, form)),
      submenu(
        wording.say('fieldLanguage'),
        form.language.choices.map(({ value, label }) => [
          label,
          () => (this.language.choose(value), DONE),
        ]),
      ),
      [wording.say('buttonQuit'), () => host.act({ type: 'quit' })],
      ...(host.scene.view.actions.includes('back') ? [this.action(host, 'back', 'helpBack')] : []),
      ...(host.scene.view.actions.includes('endMatch') ? [this.endMatch(host)] : []),
    ];
    return (
      (await this.offer(
        host,
        wording.say('menuTitle'),
        entries,
        wording.say('menuConfig', { file: launcher.source }),
      )) ?? DONE
    );
  }

  daily(host: MenuHost): Promise<Outcome> {
    return this.start(host, dailyChoice(host.session.main.choice));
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

  private async offer(
    { screen, scene }: MenuHost,
    title: string,
    entries: readonly Entry[],
    footer?: string,
  ): Promise<Outcome> {
    for (;;) {
      const chosen = await screen.choose(scene, {
        title,
        items: entries.map(([label]) => label),
        footer,
      });
      const outcome = chosen === undefined ? undefined : await entries[chosen]![1]();
      if (outcome || chosen === undefined) return outcome;
    }
  }

  private action(host: MenuHost, type: 'new' | 'back' | 'share', label: PhraseKey): Entry {
    const { view, wording } = host.scene;
    return [
      wording.say(label),
      () => this.ifSure(host, warningOnEnding(view, type), () => host.act({ type })),
    ];
  }

  /** The farewell names the winner. */
  private endMatch(host: MenuHost): Entry {
    const end = async (): Promise<Outcome> => {
      await host.act({ type: 'endMatch' });
      return host.act({ type: 'quit' });
    };
    return [host.scene.wording.say('buttonEndMatch'), () => this.ifSure(host, 'matchWillEnd', end)];
  }

  private async offerWaiting(
    host: MenuHost,
    rounds: readonly (WaitingRound & { game: GameName })[],
  ): Promise<Outcome> {
    const { launcher } = this;
    const { wording } = host.scene;
    if (rounds.length === 0) return fail(wording.say('nothingToResume'));
    const toResume = rounds.map(({ game, id, description }): Entry => [
      description,
      () =>
        this.leaveFor(host, () => launcher.resume(game, id, (warning) => host.screen.say(warning))),
    ]);
    const discard = (game: GameName, id: string): Promise<Outcome> => {
      const discarded = this.saved.discard(game, id);
      if (discarded.ok) host.screen.say(wording.say('roundDiscarded'));
      return Promise.resolve(discarded);
    };
    const toDiscard = rounds.map(({ game, id, description }): Entry => [
      description,
      () => this.ifSure(host, 'roundWillBeDiscarded', () => discard(game, id)),
    ]);
    const title = wording.say('menuDiscard');
    return this.offer(host, wording.say('roundsWaiting', { count: rounds.length }), [
      ...toResume,
      [`${title} …`, () => this.offer(host, title, toDiscard)],
    ]);
  }

  private async ifSure(
    host: MenuHost,
    warning: PhraseKey | undefined,
    proceed: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const { wording } = host.scene;
    const items = [wording.say('buttonCancel'), wording.say('buttonContinue')];
    const isSure =
      !warning ||
      (await host.screen.choose(host.scene, { title: wording.say(warning), items })) === 1;
    return isSure ? proceed() : undefined;
  }

  /** What is saved is only put away, so there is nothing to ask. */
  private leaveFor(
    host: MenuHost,
    launch: () => Promise<Result<Launch | undefined>>,
    toTemporary?: boolean,
  ): Promise<Outcome> {
    const left = sessionsEndedBySwitch(
      { view: host.scene.view, behind: host.session.paused },
      toTemporary,
    );
    const warning = warningOnLeaving(left.filter(({ saved, daily }) => !saved && !daily));
    return this.ifSure(host, warning, async () => host.switchTo(await launch()));
  }

  private start(host: MenuHost, choice: Choice, game: GameName = gameOf(host)): Promise<Outcome> {
    return this.leaveFor(host, () => this.launcher.create(game, choice), isTemporary(choice));
  }

  private training(host: MenuHost, { levels }: SettingsForm): Entry[] {
    const { wording } = host.scene;
    const { choice } = host.session.main;
    const days = earlierDates(this.clock()).map((date): Entry => [
      date,
      () => this.start(host, { ...dailyChoice(choice), date }),
    ]);
    return [
      ...levels.map((level): Entry => [
        wording.say('puzzleOf', { level: wording.say(LEVEL_NAMES[level]) }),
        () => this.start(host, puzzleChoice(choice, level)),
      ]),
      [`${wording.say('menuHistory')} …`, () => this.history(host)],
      [
        `${wording.say('menuEarlierDailies')} …`,
        () => this.offer(host, wording.say('menuEarlierDailies'), days),
      ],
      this.action(host, 'share', 'buttonShare'),
      [wording.say('menuChallenge'), () => this.challenge(host)],
    ];
  }

  private async history(host: MenuHost): Promise<Outcome> {
    const { wording } = host.scene;
    const open = async ({ id, game }: PastEntry): Promise<Outcome> => {
      const opened = await this.start(host, { past: id }, game);
      return opened?.ok && host.scene.view.actions.includes('review')
        ? host.act({ type: 'review' })
        : opened;
    };
    try {
      const entries = this.records
        .latest(wording)
        .map((entry): Entry => [entry.description, () => open(entry)]);
      return entries.length > 0
        ? await this.offer(host, wording.say('menuHistory'), entries)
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
    return game.ok ? this.start(host, { challenge }, game.value) : game;
  }

  private presets(host: MenuHost, { presets }: SettingsForm): Entry[] {
    return presets.map(({ name, label, summary }) => [
      `${label}: ${summary}`,
      () => this.start(host, presetChoice(host.session.main.choice, name)),
    ]);
  }

  private roles(host: MenuHost): Entry[] {
    return ROLES.map(([label, roles]) => [
      host.scene.wording.say(label),
      () => this.start(host, { ...host.session.main.choice, ...roles, daily: false }),
    ]);
  }

  private settings(host: MenuHost, { fields, presets }: SettingsForm): Entry[] {
    const { choice } = host.session.main;
    const { options, unused } = presets.find(({ name }) => name === choice.preset) ?? presets[0]!;
    // Roles has an entry of its own.
    return fields
      .filter(({ key }) => !(key in ROLES[0]![1]) && !unused.includes(key))
      .map((field) => {
        const value = choice[field.key] ?? options[field.key];
        const shown = field.choices?.find((each) => each.value === value)?.label ?? String(value);
        return [`${field.label}: ${shown}`, () => this.change(host, field)];
      });
  }

  private async change(
    host: MenuHost,
    { key, label, choices, minimum, maximum }: Field,
  ): Promise<Outcome> {
    const startWith = (value: OptionValue): Promise<Outcome> =>
      this.start(host, { ...host.session.main.choice, [key]: value, daily: false });

    if (choices)
      return this.offer(
        host,
        label,
        choices.map((choice) => [choice.label, () => startWith(choice.value)]),
      );
    const answer = await host.screen.ask(host.scene, {
      prompt: `${label} (${minimum}–${maximum}):`,
    });
    return answer?.ok && /^\d+$/.test(String(answer.value))
      ? startWith(Number(answer.value))
      : undefined;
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
