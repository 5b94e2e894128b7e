import { inject, injectable } from 'inversify';
import { type Choice, type Field, type SettingsForm, presetChoice } from '../../session/choice.js';
import type { OptionValue } from '../../session/rules/rule.js';
import type { PhraseKey } from '../../wording/keys.js';
import { type Entry, type MenuHost, offer, type Outcome } from './lists.js';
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
  constructor(@inject(RoundStarter) private readonly starter: RoundStarter) {}

  presets(host: MenuHost, { presets }: SettingsForm): Entry[] {
    return presets.map(({ name, label, summary }) => [
      `${label}: ${summary}`,
      () => this.starter.start(host, presetChoice(host.session.main.choice, name)),
    ]);
  }

  roles(host: MenuHost): Entry[] {
    return ROLES.map(([label, roles]) => [
      host.scene.wording.say(label),
      () => this.starter.start(host, { ...host.session.main.choice, ...roles, daily: false }),
    ]);
  }

  settings(host: MenuHost, { fields, presets }: SettingsForm): Entry[] {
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
      this.starter.start(host, { ...host.session.main.choice, [key]: value, daily: false });

    if (choices)
      return offer(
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
}
