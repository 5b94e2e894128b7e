// The composition root: the only file that creates containers.
import 'reflect-metadata/lite';
import { Container, ContainerModule } from 'inversify';
import * as api from '../api.js';
import { Config } from '../config/config.js';
import { Language } from '../config/language.js';
import { hasCodesToRead, resolveWithParts } from '../config/resolve.js';
import { plugInsOf } from '../config/slots.js';
import { Clock } from '../core/clock.js';
import { SetupError, orThrow } from '../core/errors.js';
import { NO_SIGNAL_HANDLING, Signals } from '../core/signals.js';
import { type Token, token } from '../core/token.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { NotSoRandomGenerator } from '../parts/random-generator/built-ins.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { type PlugIns, loadPlugIns } from '../plug-ins/load.js';
import { ConstructPart, plugInsModule } from '../plug-ins/module.js';
import { App } from '../session/app.js';
import type { EditionSource } from '../session/editions.js';
import type { ConfigFile } from '../session/reload/config-file.js';
import type { GameName } from '../store/recorder.js';
import { Store } from '../store/store.js';
import { ScriptedStreams } from '../terminal/scripted-streams.js';
import { Streams, processStreams } from '../terminal/streams.js';
import { StreamTerminal, Terminal } from '../terminal/terminal.js';
import { Wording } from '../wording/wording.js';
import { GAMES, bindBuiltIn, editionIn, gamesModule } from './games-module.js';
import { Loans } from './loans.js';
import { partsModule } from './parts-module.js';

export interface ContainerOptions {
  /** Where to keep unfinished rounds and statistics. Without it, nothing is saved. */
  readonly dataFolder?: string;
  /** Loaded last, into the root container and into the child container of any other rules. */
  readonly modules?: readonly ContainerModule[];
  /** The secrets of the rounds, in turn, written as they are typed. */
  readonly secrets?: readonly string[];
}

/** What a program takes from its surroundings. */
export interface Surroundings {
  readonly store: Store;
  readonly streams: () => Streams;
  readonly signals: Signals;
  readonly clock: Clock;
  /** How the player starts the program. */
  readonly commandName: string;
  /** With this, the config's edits are followed. */
  readonly file?: ConfigFile;
}

/** Builds a child container, with parts of its own for these rules. */
export type LoadRules = (config: Config) => Promise<Container>;
export const LoadRules: Token<LoadRules> = token('LoadRules');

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
    commandName: 'mastermind',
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
  { store, streams, signals, clock, commandName, file }: Surroundings,
  modules: readonly ContainerModule[] = [],
): Promise<Container> {
  const root = new Container();
  root.bind(Store).toConstantValue(store);
  root.bind(Streams).toDynamicValue(streams);
  root.bind(Signals).toConstantValue(signals);
  root.bind(Clock).toConstantValue(clock);
  root.bind(Language).toConstantValue(new Language(config));
  root.bind(Loans).toConstantValue(new Loans());

  const loadRules: LoadRules = async (other) => {
    const child = new Container({ parent: root });
    // A child already runs its parent's activation handlers.
    await bindRules(child, other, modules.map(withoutActivations));
    return child;
  };
  root.bind(LoadRules).toConstantValue(loadRules);
  root.bind(App).toDynamicValue((context) => {
    const editions: EditionSource = {
      games: GAMES,
      config: context.get(Config),
      wording: context.get(Wording),
      file,
      asStarted: (game) => editionIn(context, game),
      async load(other) {
        const child = await loadRules(other);
        return (game, random) => {
          if (random) child.load(generatorModule(random));
          return editionIn(child, game);
        };
      },
      withCodesRead: async (other) =>
        hasCodesToRead(other) ? (await loadRules(other)).get(Config) : other,
    };
    return new App(editions, context.get(Language), context.get(Store), context.get(Clock));
  });
  root
    .bind(Terminal)
    .toDynamicValue(
      (context) =>
        new StreamTerminal(
          () => context.get(App),
          context.get(Streams),
          context.get(Signals),
          commandName,
        ),
    );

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
    gamesModule(config),
    plugInsModule(config, plugIns, bindBuiltIn(config)),
  );
  container.bind(ConstructPart).toConstantValue((type, bindings) => {
    const child = new Container({ parent: container });
    child.load(bindings);
    return child.get(type);
  });
}

function generatorModule(generator: RandomGenerator): ContainerModule {
  return new ContainerModule(
    ({ rebind }) => void rebind(RandomGenerator).toConstantValue(generator),
  );
}

function withoutActivations(module: ContainerModule): ContainerModule {
  return new ContainerModule((options) => module.load({ ...options, onActivation: () => {} }));
}
