// The composition root: the only file that creates containers.
import 'reflect-metadata/lite';
import { Container, ContainerModule } from 'inversify';
import * as api from '../api.js';
import type { Config } from '../config/config.js';
import type { GameName } from '../config/games.js';
import { Language } from '../config/language.js';
import { hasCodesToRead, resolveWithParts } from '../config/resolve.js';
import { plugInsOf } from '../config/slots.js';
import { SetupError, orThrow } from '../core/errors.js';
import { NO_SIGNAL_HANDLING, Signals } from '../core/signals.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { NotSoRandomGenerator } from '../parts/random-generator/built-ins.js';
import { ConstructPart } from '../plug-ins/construct.js';
import { type PlugIns, loadPlugIns } from '../plug-ins/load.js';
import { plugInsModule } from '../plug-ins/module.js';
import { Store } from '../store/store.js';
import { PLAIN_LAUNCH } from '../terminal/launch.js';
import { ScriptedStreams } from '../terminal/scripted-streams.js';
import { Streams, processStreams } from '../terminal/streams.js';
import { Terminal } from '../terminal/terminal.js';
import {
  LoadRules,
  type Surroundings,
  appModule,
  generatorModule,
  loansModule,
} from './app-module.js';
import { hangmanModule } from './hangman-module.js';
import { bindBuiltIn, mastermindModule } from './mastermind-module.js';
import { partsModule } from './parts-module.js';

export interface ContainerOptions {
  /** Where to keep unfinished rounds and statistics. Without it, nothing is saved. */
  readonly dataFolder?: string;
  /** Loaded last, into the root container and into the child container of any other rules. */
  readonly modules?: readonly ContainerModule[];
  /** The secrets of the rounds, in turn, written as they are typed. */
  readonly secrets?: readonly string[];
}

/** Builds the container for this config. Nothing is resolved yet, so any token can still be rebound. */
export async function createContainer(
  config: Config,
  options: ContainerOptions = {},
): Promise<Container> {
  const { dataFolder, secrets, modules = [], ...others } = options;
  if (typeof config?.source !== 'string')
    throw new SetupError(
      'createContainer takes what loadConfig gives: createContainer(loadConfig({ overrides })).',
    );
  const [stray] = Object.keys(others);
  if (stray)
    throw new SetupError(
      `createContainer has no option ${stray}. It takes { secrets: ['RGBY'], modules: [module], dataFolder }.`,
    );
  const surroundings = {
    store: new Store(dataFolder, true),
    streams: processStreams,
    signals: NO_SIGNAL_HANDLING,
    clock: () => Date.now(),
    launch: PLAIN_LAUNCH,
  };
  const scripted = secrets ? [generatorModule(new NotSoRandomGenerator({ secrets }))] : [];
  return createRoot(config, surroundings, [...scripted, ...modules]);
}

/** Plays the plain dialogue on these lines, and gives all that it printed. Throws if it cannot. */
export async function playDialogue(
  container: Container,
  lines: readonly string[],
  { game }: { readonly game?: GameName } = {},
): Promise<string> {
  if (typeof container?.get !== 'function')
    throw new SetupError(
      'playDialogue takes a container: const container = await createContainer(loadConfig()).',
    );
  const streams = new ScriptedStreams(lines);
  const child = new Container({ parent: container });
  child.bind(Streams).toConstantValue(streams);
  orThrow(await child.get(Terminal).play(game), Error);
  return streams.printed;
}

export async function createRoot(
  config: Config,
  surroundings: Surroundings,
  modules: readonly ContainerModule[] = [],
): Promise<Container> {
  // `rebind` removes a container's own activation handlers, but not those of its parent.
  const parent = new Container();
  parent.load(loansModule());
  const root = new Container({ parent });
  root.load(appModule(config, surroundings));
  root.bind(LoadRules).toConstantValue(async (other) => {
    const child = new Container({ parent: root });
    // A child already runs its parent's activation handlers.
    await bindRules(child, other, modules.map(withoutActivations));
    return child;
  });
  await bindRules(root, config, modules);
  return root;
}

async function bindRules(
  container: Container,
  loaded: Config,
  modules: readonly ContainerModule[],
): Promise<void> {
  if (plugInsOf(loaded).length > 0) container.get(Signals).leaveToSystem();
  const plugIns = await loadPlugIns(loaded, { ...api, createContainer, playDialogue });
  let config = loaded;
  if (hasCodesToRead(loaded)) {
    // The config's codes can be read only by its Peg and Line, which need a config themselves.
    const draft = new Container();
    draft.bind(Language).toConstantValue(container.get(Language));
    bindParts(draft, loaded, plugIns);
    config = resolveWithParts(loaded, draft.get(Peg), draft.get(Line));
  }
  bindParts(container, config, plugIns);
  await container.loadAsync(...modules);
}

function bindParts(container: Container, config: Config, plugIns: PlugIns): void {
  container.load(
    partsModule(config),
    mastermindModule(config),
    hangmanModule(config),
    plugInsModule(config, plugIns, bindBuiltIn(config)),
  );
  container.bind(ConstructPart).toConstantValue((type, bindings) => {
    const child = new Container({ parent: container });
    child.load(bindings);
    return child.get(type);
  });
}

function withoutActivations(module: ContainerModule): ContainerModule {
  return new ContainerModule((options) => module.load({ ...options, onActivation: () => {} }));
}
