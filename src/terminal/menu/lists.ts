import { inject, injectable } from 'inversify';
import type { Result } from '../../core/result.js';
import { warningOnEnding } from '../../session/leaving.js';
import type { PhraseKey } from '../../wording/keys.js';
import { Controller } from '../controller.js';
import { Screen } from '../screen.js';

/** `undefined` goes back to the list before. */
export type Outcome = Result<string> | undefined;
export type Entry = readonly [
  label: string,
  run: () => Outcome | Promise<Outcome>,
  isCurrent?: boolean,
];

/** Shows the menu's lists and questions. */
@injectable()
export class Lists {
  constructor(
    @inject(Screen) private readonly screen: Screen,
    @inject(Controller) private readonly controller: Controller,
  ) {}

  async offer(title: string, entries: readonly Entry[], footer?: string): Promise<Outcome> {
    const { scene } = this.controller;
    const items = entries.map(([label]) => label);
    const current = Math.max(
      0,
      entries.findIndex(([, , isCurrent]) => isCurrent),
    );
    for (;;) {
      const chosen = await this.screen.choose(scene, { title, items, footer, current });
      const outcome = chosen === undefined ? undefined : await entries[chosen]![1]();
      if (outcome || chosen === undefined) return outcome;
    }
  }

  /** An empty string, if the player gives no answer. */
  async ask(prompt: string): Promise<string> {
    const answer = await this.screen.ask(this.controller.scene, { prompt, isInMenu: true });
    // On a board, Esc gives /menu.
    return answer?.ok && answer.value !== '/menu' ? String(answer.value) : '';
  }

  async ifSure(warning: PhraseKey | undefined, proceed: () => Promise<Outcome>): Promise<Outcome> {
    if (!warning) return proceed();
    const { scene } = this.controller;
    const items = [scene.wording.say('buttonCancel'), scene.wording.say('buttonContinue')];
    const chosen = await this.screen.choose(scene, { title: scene.wording.say(warning), items });
    return chosen === 1 ? proceed() : undefined;
  }

  submenu(title: string, entries: readonly Entry[]): Entry {
    return [`${title} …`, () => this.offer(title, entries)];
  }

  action(type: 'new' | 'back' | 'share', label: PhraseKey): Entry {
    const { view, wording } = this.controller.scene;
    return [
      wording.say(label),
      () => this.ifSure(warningOnEnding(view, type), () => this.controller.act({ type })),
    ];
  }
}
