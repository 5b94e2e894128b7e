import type { Result } from '../../core/result.js';
import type { Action } from '../../session/actions.js';
import type { ActiveSession } from '../../session/active-session.js';
import type { Launch } from '../../session/launcher.js';
import { warningOnEnding } from '../../session/leaving.js';
import type { GameName } from '../../store/recorder.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Scene } from '../presenter.js';
import type { Screen } from '../screen.js';

/** What the menu needs of the dialogue that opened it. */
export interface MenuHost {
  readonly screen: Screen;
  readonly scene: Scene;
  readonly session: ActiveSession;
  act(action: Action): Promise<Result<string>>;
  switchTo(launch: Result<Launch | undefined>): Promise<Result<string>>;
}

/** `undefined` goes back to the list before. */
export type Outcome = Result<string> | undefined;
export type Entry = readonly [label: string, run: () => Outcome | Promise<Outcome>];

/** The menu is about the player's own game, also during a visit to the other. */
export function gameOf({ session, scene }: MenuHost): GameName {
  return (session.paused ?? scene.view).game;
}

export async function offer(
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

export async function ifSure(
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

export function actionEntry(
  host: MenuHost,
  type: 'new' | 'back' | 'share',
  label: PhraseKey,
): Entry {
  const { view, wording } = host.scene;
  return [
    wording.say(label),
    () => ifSure(host, warningOnEnding(view, type), () => host.act({ type })),
  ];
}
