// Every module, in the order in which it is loaded. A new feature adds one line here.
import { ContainerModule } from 'inversify';
import type { Config } from '../config/config.js';
import { configModule, languageModule } from '../config/module.js';
import { Clock } from '../core/clock.js';
import { NO_SIGNAL_HANDLING, Signals } from '../core/signals.js';
import { hangmanModule } from '../hangman/module.js';
import { coachingModule } from '../mastermind/coaching/module.js';
import { mastermindModule } from '../mastermind/game/module.js';
import { puzzlesModule } from '../mastermind/puzzles/module.js';
import { reviewModule } from '../mastermind/review/module.js';
import { rolesModule } from '../mastermind/roles/module.js';
import { roundModule } from '../mastermind/round-module.js';
import { solverModule } from '../mastermind/solver/module.js';
import type { PlugIns } from '../plug-ins/load.js';
import { plugInsModule } from '../plug-ins/module.js';
import { launcherModule, sessionModule } from '../session/module.js';
import { storeModule } from '../store/module.js';
import { terminalModule } from '../terminal/module.js';
import { partsModule } from './parts-module.js';

/** Loaded once, and shared by all sets of rules. */
export function rootModules(dataFolder: string | undefined, save: boolean): ContainerModule[] {
  return [
    systemModule,
    languageModule,
    storeModule(dataFolder, save),
    launcherModule,
    terminalModule,
  ];
}

/** All that it takes to play a Round. */
export function coreModules(config: Config): ContainerModule[] {
  return [configModule(config), partsModule(config), roundModule];
}

/** Loaded for each set of rules. */
export function ruleModules(config: Config, plugIns: PlugIns): ContainerModule[] {
  return [
    ...coreModules(config),
    sessionModule,
    mastermindModule,
    rolesModule(config),
    solverModule,
    coachingModule,
    reviewModule,
    puzzlesModule,
    hangmanModule,
    plugInsModule(config, plugIns),
  ];
}

const systemModule = new ContainerModule(({ bind }) => {
  bind(Clock).toConstantValue(() => Date.now());
  bind(Signals).toConstantValue(NO_SIGNAL_HANDLING);
});
