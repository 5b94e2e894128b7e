import { Container } from 'inversify';
import type { Game, View } from '../game/game.js';
import { BoardScreen } from '../terminal/board-screen.js';
import { HangmanPresenter } from '../terminal/hangman/presenter.js';
import { Input } from '../terminal/input.js';
import { MastermindPresenter } from '../terminal/mastermind/presenter.js';
import { PlainScreen } from '../terminal/plain-screen.js';
import { Presenter } from '../terminal/presenter.js';
import { PlayedGame, PromptLoop } from '../terminal/prompt-loop.js';
import { Screen } from '../terminal/screen.js';
import { Streams } from '../terminal/streams.js';

export function resolvePromptLoop(game: Game<View>, streams: Streams): PromptLoop {
  const container = new Container({ defaultScope: 'Singleton' });
  container.bind(PlayedGame).toConstantValue(game);
  container.bind(Streams).toConstantValue(streams);
  container.bind(Input).toSelf();
  container
    .bind(Presenter)
    .to(game.view().game === 'hangman' ? HangmanPresenter : MastermindPresenter);
  container.bind(Screen).to(streams.plain ? PlainScreen : BoardScreen);
  container.bind(PromptLoop).toSelf();
  return container.get(PromptLoop);
}
