import { ContainerModule } from 'inversify';
import { Clock } from '../core/clock.js';
import { Signals } from '../core/signals.js';
import { CommandName } from '../terminal/farewell.js';
import { Streams } from '../terminal/streams.js';
import { AnalyseCommand } from './analyse.js';
import { CheckConfigCommand, ListReading } from './check-config.js';
import {
  CatalogueCommand,
  InitConfigCommand,
  PresetsCommand,
  ShowConfigCommand,
} from './config.js';
import { wordListReading } from './hangman.js';
import { HistoryCommand } from './history.js';
import { PlayCommand } from './play.js';
import { Printer } from './printer.js';
import { Progress } from './progress.js';
import { PuzzleJsonCommand } from './puzzle.js';
import { RulesSummary } from './rules-summary.js';
import { Shell } from './shell.js';
import { SolveCommand } from './solve.js';
import { StatsCommand } from './stats.js';
import { WebCommand } from './web.js';

/** The commands, and the shell in place of the library's defaults. */
export function cliModule(shell: Shell, plain: boolean): ContainerModule {
  return new ContainerModule(({ bind, rebind }) => {
    bind(Shell).toConstantValue(shell);
    rebind(Streams).toConstantValue(plain ? asPlain(shell.streams) : shell.streams);
    rebind(Signals).toConstantValue(shell.signals);
    rebind(Clock).toConstantValue(shell.clock);
    rebind(CommandName).toConstantValue(shell.environment.MASTERMIND_COMMAND ?? 'mastermind');
    bind(Printer).toSelf();
    bind(Progress).toSelf();

    bind(PlayCommand).toSelf();

    bind(ListReading).toFactory(wordListReading);

    bind(PuzzleJsonCommand).toSelf();
    bind(WebCommand).toSelf();
    bind(SolveCommand).toSelf();
    bind(AnalyseCommand).toSelf();
    bind(StatsCommand).toSelf();
    bind(HistoryCommand).toSelf();
    bind(InitConfigCommand).toSelf();
    bind(CheckConfigCommand).toSelf();
    bind(RulesSummary).toSelf();
    bind(ShowConfigCommand).toSelf();
    bind(CatalogueCommand).toSelf();
    bind(PresetsCommand).toSelf();

    // Not sooner, because a plug-in that loops as it loads would keep a handler from running.
    // Not later, because the Watchdog removes handlers while it calls a plug-in's constructor.
    shell.signals.handle();
  });
}

/** Not `{ ...streams }`: reading `input` opens stdin, which is slow. */
function asPlain(streams: Streams): Streams {
  return Object.create(streams, { plain: { value: true } }) as Streams;
}
