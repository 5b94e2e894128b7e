import type { GameName } from '../config/games.js';
import type { App } from '../session/app.js';
import type { Wording } from '../wording/wording.js';
import { HangmanPresenter } from './hangman/presenter.js';
import { MastermindPresenter } from './mastermind/presenter.js';
import { RowComposer } from './mastermind/row-composer.js';
import type { Presenter, Scene } from './presenter.js';

const PRESENTERS: Readonly<Record<GameName, (wording: Wording) => Presenter>> = {
  mastermind: (wording) => new MastermindPresenter(new RowComposer(wording), wording),
  hangman: (wording) => new HangmanPresenter(wording),
};

/** The round that is shown, with its review if it has one, as lines of text. */
export async function describeFinished(app: App): Promise<string[]> {
  const { presenter, view } = sceneOf(app);
  const revealed = presenter.tell('revealed', view, false);
  const reviewed = await app.act({ type: 'review' });
  if (!reviewed.ok) return [...presenter.recap(view), ...revealed];
  // A review's last line is about a command of the game.
  return [...presenter.tell('reviewed', app.view(), false).slice(0, -1), view.ending!.verdict];
}

/** For the rules that are shown. Other rules need another scene, because they have other words. */
export function sceneOf(app: App): Scene {
  const view = app.view();
  return { view, presenter: PRESENTERS[view.game](app.wording), wording: app.wording };
}
