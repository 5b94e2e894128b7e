import type { GameName } from '../config/games.js';
import { reasonOf } from '../core/errors.js';
import { type Result, fail } from '../core/result.js';
import { DONE } from '../session/actions.js';
import type { App } from '../session/app.js';
import { type Choice, isTemporary } from '../session/choice.js';
import { sessionsEndedBySwitch, warningOnEnding, warningOnLeaving } from '../session/leaving.js';
import type { PhraseKey } from '../wording/keys.js';
import type { Controller } from './controller.js';
import type { Screen } from './screen.js';
import { describeStatistics } from './statistics.js';

/** `undefined` goes back to the list before. */
export type Chosen = Result<string> | undefined;
export type MenuEntry = readonly [
  label: string,
  run: () => Chosen | Promise<Chosen>,
  isCurrent?: boolean,
];

export interface MenuList {
  readonly title: string;
  readonly entries: readonly MenuEntry[];
  readonly footer?: string;
}

/** Shows the menu's lists and questions, and does what its entries have in common. */
export class Menu {
  constructor(
    readonly screen: Screen,
    readonly controller: Controller,
    readonly app: App,
  ) {}

  async offer({ title, entries, footer }: MenuList): Promise<Chosen> {
    const items = entries.map(([label]) => label);
    const current = Math.max(
      0,
      entries.findIndex(([, , isCurrent]) => isCurrent),
    );
    for (;;) {
      const index = await this.screen.choose(this.controller.scene, {
        title,
        items,
        footer,
        current,
      });
      const chosen = index === undefined ? undefined : await entries[index]![1]();
      if (chosen || index === undefined) return chosen;
    }
  }

  /** An empty string, if the player gives no answer. */
  async ask(prompt: string): Promise<string> {
    const answer = await this.screen.ask(this.controller.scene, { prompt, isInMenu: true });
    // On a board, Esc gives /menu.
    return answer?.ok && answer.value !== '/menu' ? String(answer.value) : '';
  }

  /** `answer` names the button that goes ahead. */
  async ifSure(
    warning: PhraseKey | undefined,
    answer: PhraseKey,
    proceed: () => Chosen | Promise<Chosen>,
  ): Promise<Chosen> {
    if (!warning) return proceed();
    const { scene } = this.controller;
    const items = [scene.wording.say('buttonCancel'), scene.wording.say(answer)];
    const index = await this.screen.choose(scene, { title: scene.wording.say(warning), items });
    return index === 1 ? proceed() : undefined;
  }

  submenu(title: string, entries: readonly MenuEntry[]): MenuEntry {
    return [`${title} …`, () => this.offer({ title, entries })];
  }

  action(type: 'new' | 'back' | 'share', label: PhraseKey): MenuEntry {
    const { view, wording } = this.controller.scene;
    return [
      wording.say(label),
      () => this.ifSure(warningOnEnding(view, type), label, () => this.controller.act({ type })),
    ];
  }

  start(choice: Choice, game: GameName = this.app.edition.game.name): Promise<Chosen> {
    return this.leaveFor(() => this.app.open(game, choice), isTemporary(choice));
  }

  /** Asks first if anything would be lost. What is saved is only put away. */
  leaveFor(
    open: () => Promise<Result<string | undefined>>,
    toTemporary?: boolean,
  ): Promise<Chosen> {
    const left = sessionsEndedBySwitch(
      { view: this.controller.scene.view, paused: this.app.paused },
      toTemporary,
    );
    const warning = warningOnLeaving(left.filter(({ saved, daily }) => !saved && !daily));
    return this.ifSure(warning, 'buttonStart', () => this.controller.switchTo(open));
  }

  async showStatistics(): Promise<Result<string>> {
    const { screen, app } = this;
    try {
      const report = await app.records.report();
      screen.say(...report.warnings, ...describeStatistics(report, !screen.hasBoard, app.wording));
      return DONE;
    } catch (error) {
      return fail(reasonOf(error));
    }
  }
}
