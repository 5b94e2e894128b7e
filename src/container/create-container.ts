import 'reflect-metadata';
import { Container } from 'inversify';
import type { Config } from '../config/config.js';
import { gameModule, hangmanModule, mastermindModule } from './game-module.js';
import { partsModule } from './parts-module.js';
import { loadPlugIns } from './plug-in.js';
import { solverModule } from './solver-module.js';
import { storeModule } from './store-module.js';
import { tryOut } from './try-out.js';

export interface ContainerOptions {
  /** Where to keep unfinished rounds and statistics. Without it, nothing is saved. */
  readonly dataFolder?: string;
}

/** Nothing has been resolved in the container yet, so whatever is rebound reaches every part. */
export async function createContainer(
  config: Config,
  { dataFolder }: ContainerOptions = {},
): Promise<Container> {
  const plugIns = await loadPlugIns(config);
  if (Object.keys(plugIns).length > 0) {
    const scratch = new Container();
    scratch.load(partsModule(config, plugIns));
    tryOut(scratch, plugIns);
  }
  const container = new Container();
  container.load(
    partsModule(config, plugIns),
    solverModule,
    gameModule(config),
    mastermindModule(config),
    hangmanModule(config),
  );
  if (dataFolder !== undefined) container.load(storeModule(config, dataFolder));
  return container;
}
