import { isDeepStrictEqual } from 'node:util';
import { inject, injectable } from 'inversify';
import { Language } from '../../config/language.js';
import { narrowed } from '../../core/text.js';
import { ActiveSession } from '../../session/active-session.js';
import { type Choice, type Field, type SettingsForm, presetChoice } from '../../session/choice.js';
import { GameLauncher } from '../../session/launcher.js';
import type { OptionValue } from '../../session/rules/rule.js';
import { SettingsForms } from '../../session/rules/settings-form.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import { Controller } from '../controller.js';
import { ShownWording } from '../shown-wording.js';
import { type Entry, Lists, type Outcome } from './lists.js';
import { RoundStarter } from './round-starter.js';

const ROLES: readonly (readonly [PhraseKey, Choice])[] = [
  ['roleYouBreak', { maker: 'computer', breaker: 'human', alternate: false }],
  ['roleYouMake', { maker: 'human', breaker: 'computer', alternate: false }],
  ['roleAdversary', { maker: 'adversary', breaker: 'human', alternate: false }],
  ['roleTwoPeople', { maker: 'human', breaker: 'human', alternate: false }],
  ['roleMatch', { maker: 'computer', breaker: 'human', alternate: true }],
  ['roleMatchOfTwo', { maker: 'human', breaker: 'human', alternate: true }],
  ['roleWatch', { maker: 'computer', breaker: 'computer', alternate: false }],
];

/** Offers what the page's Settings do, from the same form. It holds no rules. */
@injectable()
export class RulesMenu {
  constructor(
    @inject(Lists) private readonly lists: Lists,
    @inject(Controller) private readonly controller: Controller,
    @inject(ActiveSession) private readonly session: ActiveSession,
    @inject(ShownWording) private readonly wording: Wording,
    @inject(RoundStarter) private readonly starter: RoundStarter,
    @inject(GameLauncher) private readonly launcher: GameLauncher,
    @inject(SettingsForms) private readonly forms: SettingsForms,
    @inject(Language) private readonly language: Language,
  ) {}

  /** Where the rules in force come from. */
  get source(): string {
    return this.launcher.source;
  }

  entries(): Entry[] {
    const { lists, wording } = this;
    const own = this.session.main.name;
    const form = this.forms.form(own);
    return [
      lists.submenu(wording.say('menuPresets'), this.presets(form)),
      lists.submenu(wording.say('fieldRoles'), this.roles()),
      lists.submenu(wording.say('buttonSettings'), this.settings(form)),
      ...this.launcher.games
        .filter((game) => game !== own)
        .map((game): Entry => [wording.say(game), () => this.starter.start({}, game)]),
    ];
  }

  languages(): Entry {
    const { choices, chosen } = this.forms.form(this.session.main.name).language;
    return this.lists.submenu(
      this.wording.say('fieldLanguage'),
      choices.map(({ value, label }) => [label, () => this.translate(value), value === chosen]),
    );
  }

  private translate(language: string): Promise<Outcome> {
    this.language.choose(language);
    return this.controller.followLanguage();
  }

  private presets({ presets }: SettingsForm): Entry[] {
    const { choice } = this.session.main;
    return presets.map(({ name, label, summary }) => [
      `${label}: ${summary}`,
      () => this.starter.start(presetChoice(choice, name)),
      name === choice.preset,
    ]);
  }

  private roles(): Entry[] {
    const { choice, config } = this.session.main;
    const { maker, breaker, alternate } = config.players;
    return ROLES.map(([label, roles]) => [
      this.wording.say(label),
      () => this.starter.start({ ...choice, ...roles, daily: false }),
      isDeepStrictEqual(roles, { maker, breaker, alternate }),
    ]);
  }

  private settings({ fields, presets }: SettingsForm): Entry[] {
    const { choice } = this.session.main;
    const { options, unused } = presets.find(({ name }) => name === choice.preset) ?? presets[0]!;
    // Roles has an entry of its own.
    return fields
      .filter(({ key }) => !(key in ROLES[0]![1]) && !unused.includes(key))
      .map((field) => {
        const value = choice[field.key] ?? options[field.key];
        const shown = field.choices?.find((each) => each.value === value)?.label ?? String(value);
        return [`${field.label}: ${shown}`, () => this.change(field, value)];
      });
  }

  private async change(
    { key, label, choices, minimum, maximum }: Field,
    current?: OptionValue,
  ): Promise<Outcome> {
    const startWith = (value: OptionValue): Promise<Outcome> =>
      this.starter.start({ ...this.session.main.choice, [key]: value, daily: false });

    if (choices)
      return this.lists.offer(
        label,
        choices.map((choice) => [
          choice.label,
          () => startWith(choice.value),
          choice.value === current,
        ]),
      );
    for (;;) {
      const answer = narrowed(await this.lists.ask(`${label} (${minimum}–${maximum}):`));
      if (answer === '' || answer.startsWith('/')) return undefined;
      const count = Number(answer);
      if (Number.isInteger(count) && count >= minimum! && count <= maximum!)
        return startWith(count);
    }
  }
}
