import { ContainerModule } from 'inversify';
import { Language } from '../config/language.js';
import { Clock } from '../core/clock.js';
import { NO_SIGNAL_HANDLING, Signals } from '../core/signals.js';
import { GameFactory } from '../session/choice.js';
import { definitionOf } from '../session/definitions.js';
import { GameLauncher } from '../session/launcher.js';
import { PastRounds } from '../session/records/past-rounds.js';
import { Records } from '../session/records/records.js';
import { Replays } from '../session/records/replays.js';
import { SavedRounds } from '../session/records/saved-rounds.js';
import { BoardScreen } from '../terminal/board-screen.js';
import { Input } from '../terminal/input.js';
import { Keyboard } from '../terminal/keyboard.js';
import { GameMenu } from '../terminal/menu.js';
import { PlainScreen } from '../terminal/plain-screen.js';
import { NewPresenter } from '../terminal/presenter.js';
import { NewScreen, type Screen } from '../terminal/screen.js';
import { SolveSession } from '../terminal/solve-session.js';
import { Streams, processStreams } from '../terminal/streams.js';
import { StreamTerminal, Terminal } from '../terminal/terminal.js';
import { LanguageSwitch } from '../wording/language-switch.js';

/** What there is one of, whatever the rules: the outside world, and the terminal that faces it. */
export const programModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(Clock).toConstantValue(() => Date.now());
  bind(Streams).toDynamicValue(() => processStreams());
  bind(Signals).toConstantValue(NO_SIGNAL_HANDLING);
  bind(Language).toSelf().inSingletonScope();
  bind(LanguageSwitch).toService(Language);
  bind(GameFactory).to(GameLauncher).inSingletonScope();
  bind(SavedRounds).toSelf();
  bind(Records).toSelf();
  bind(PastRounds).toSelf();
  bind(Replays).toService(PastRounds);
  bind(GameMenu).toSelf();
  bind(Input).toSelf().inRequestScope();
  bind(Keyboard).toSelf();
  bind(PlainScreen).toSelf();
  bind(BoardScreen).toSelf();
  bind(NewScreen).toDynamicValue(
    (context) => () =>
      context.get<Screen>(context.get(Streams).plain === false ? BoardScreen : PlainScreen),
  );
  bind(NewPresenter).toConstantValue(
    (game, wording) => new (definitionOf(game).presenter)(wording),
  );
  bind(Terminal).to(StreamTerminal);
  bind(SolveSession).toSelf();
});
