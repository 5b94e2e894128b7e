import { ContainerModule } from 'inversify';
import { bindFactory } from '../core/token.js';
import { BoardScreen } from './board-screen.js';
import { Controller } from './controller.js';
import { Dialogue } from './dialogue.js';
import { CommandName } from './farewell.js';
import { HangmanPresenter } from './hangman/presenter.js';
import { Input } from './input.js';
import { Keyboard } from './keyboard.js';
import { MastermindPresenter } from './mastermind/presenter.js';
import { RowComposer } from './mastermind/row-composer.js';
import { GameMenu } from './menu/game-menu.js';
import { Lists } from './menu/lists.js';
import { RoundStarter } from './menu/round-starter.js';
import { RulesMenu } from './menu/rules-menu.js';
import { StatisticsMenu } from './menu/statistics-menu.js';
import { TrainingMenu } from './menu/training-menu.js';
import { WaitingMenu } from './menu/waiting-menu.js';
import { PlainScreen } from './plain-screen.js';
import { Presenter } from './presenter.js';
import { Screen } from './screen.js';
import { ShownWording } from './shown-wording.js';
import { SolveSession } from './solve-session.js';
import { Streams, processStreams } from './streams.js';
import { StreamTerminal, Terminal } from './terminal.js';

export const terminalModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(Terminal).to(StreamTerminal);
  bind(Streams).toDynamicValue(() => processStreams());
  bind(CommandName).toConstantValue('mastermind');
  bind(Dialogue).toSelf();
  bindFactory(bind, Dialogue);
  bind(Controller).toSelf().inRequestScope();
  bind(SolveSession).toSelf();

  bind(GameMenu).toSelf();
  bind(RulesMenu).toSelf();
  bind(StatisticsMenu).toSelf();
  bind(TrainingMenu).toSelf();
  bind(WaitingMenu).toSelf();
  bind(RoundStarter).toSelf();
  bind(Lists).toSelf();

  bind(Input).toSelf().inRequestScope();
  bind(Keyboard).toSelf();
  bind(PlainScreen).toSelf();
  bind(BoardScreen).toSelf();
  bind(Screen)
    .toResolvedValue(
      (streams: Streams, board: Screen, lines: Screen) => (streams.plain === false ? board : lines),
      [Streams, BoardScreen, PlainScreen],
    )
    .inRequestScope();

  bind(ShownWording).toSelf();
  bind(RowComposer).toSelf();
  bind(Presenter).to(MastermindPresenter);
  bind(Presenter).to(HangmanPresenter);
});
