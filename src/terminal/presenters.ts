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

/** For the rules that are shown. Other rules need another scene, because they have other words. */
export function sceneOf(app: App): Scene {
  const view = app.view();
  return { view, presenter: PRESENTERS[view.game](app.wording), wording: app.wording };
}
