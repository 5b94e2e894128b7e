// The composition root: the only file that creates containers or holds one.
import 'reflect-metadata/lite';
import { Container, ContainerModule, type Newable } from 'inversify';
import * as api from '../api.js';
import type { Config } from '../config/config.js';
import { resolveWithParts } from '../config/resolve.js';
import { orThrow } from '../core/errors.js';
import type { Token } from '../core/token.js';
import { ConfiguredParts } from '../mastermind/game/label.js';
import { Game } from '../mastermind/game/view.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { NotSoRandomGenerator } from '../parts/random-generator/built-ins.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { CONTRACTS } from '../plug-ins/contracts.js';
import { type PlugIns, loadPlugIns } from '../plug-ins/load.js';
import { ConstructPart } from '../plug-ins/module.js';
import { makeSampleCalls } from '../plug-ins/sample-calls.js';
import { CreateRuleSet, RuleSet } from '../session/rules/rule-set.js';
import type { GameName } from '../store/recorder.js';
import { ScriptedStreams } from '../terminal/scripted-streams.js';
import { Streams } from '../terminal/streams.js';
import { Terminal } from '../terminal/terminal.js';
import { rootModules, ruleModules } from './modules.js';
import { swapChecksModule } from './swap-checks.js';

export interface ContainerOptions {
  /** Where to keep unfinished rounds and statistics. Without it, nothing is saved. */
  readonly dataFolder?: string;
  /** Loaded last, into the root container and into the child container of any other rules. */
  readonly modules?: readonly ContainerModule[];
  /** The secrets of the rounds, in turn, written as they are typed. */
  readonly secrets?: readonly string[];
}

interface RootOptions extends ContainerOptions {
  /** If false, the data folder is still read, so that a saved round can be resumed. */
  readonly save: boolean;
}

const loadedConfigs = new WeakSet<object>();

/** Builds the container for this config. Nothing is resolved yet, so any token can still be rebound. */
export async function createContainer(
  config: Config,
  { secrets, modules = [], ...options }: ContainerOptions = {},
): Promise<Container> {
  const scripted = secrets ? [generatorModule(new NotSoRandomGenerator({ secrets }))] : [];
  return createRootContainer(config, {
    ...options,
    modules: [...scripted, ...modules],
    save: true,
  });
}

/** Plays the plain dialogue on these lines, and gives all that it printed. Throws if it cannot. */
export async function playDialogue(
  container: Container,
  lines: readonly string[],
  { game }: { readonly game?: GameName } = {},
): Promise<string> {
  const streams = new ScriptedStreams(lines);
  const child = new Container({ parent: container });
  child.bind(Streams).toConstantValue(streams);
  orThrow(await child.get(Terminal).play(game), Error);
  return streams.printed;
}

/** Builds a container and resolves one command from it. Its `modules` reach no child container. */
export async function resolveRoot<T>(
  command: Token<T>,
  config: Config,
  { modules = [], ...options }: RootOptions,
): Promise<T> {
  const root = await createRootContainer(config, options);
  root.load(...modules);
  return root.get(command);
}

async function createRootContainer(
  config: Config,
  { dataFolder, save, modules = [] }: RootOptions,
): Promise<Container> {
  // In a parent, because `rebind` drops the activation handlers of its own container.
  const checks = new Container();
  checks.load(swapChecksModule((each) => loadedConfigs.has(each)));
  const root = new Container({ parent: checks });
  root.load(...rootModules(dataFolder, save));
  // Other rules, such as a preset from the menu, get a child container with parts of their own.
  root.bind(CreateRuleSet).toFactory(() => async (other: Config) => {
    const child = new Container({ parent: root });
    await loadRules(child, other, modules.map(withoutActivations));
    return child.get(RuleSet);
  });
  await loadRules(root, config, modules);
  return root;
}

async function loadRules(
  container: Container,
  loaded: Config,
  modules: readonly ContainerModule[],
): Promise<void> {
  const plugIns = await loadPlugIns(loaded, { ...api, createContainer, playDialogue });
  const config = plugIns.size > 0 ? checkPlugIns(loaded, plugIns) : loaded;
  loadedConfigs.add(config);
  bindRules(container, config, plugIns);
  container.onActivation(Game, (_, game) => {
    keepOneGenerator(container);
    return game;
  });
  await container.loadAsync(...modules);
}

/** `rebind(RandomGenerator).to(…)` is transient, and would start its numbers again in each round. */
function keepOneGenerator(container: Container): void {
  const generator = container.get(RandomGenerator);
  if (generator !== container.get(RandomGenerator)) container.load(generatorModule(generator));
}

function generatorModule(generator: RandomGenerator): ContainerModule {
  return new ContainerModule(
    ({ rebind }) => void rebind(RandomGenerator).toConstantValue(generator),
  );
}

function bindRules(container: Container, config: Config, plugIns: PlugIns): void {
  container.load(...ruleModules(config, plugIns));

  container
    .bind(ConstructPart)
    .toFactory(() => (type: Newable<object>, bindings: ContainerModule) => {
      const child = new Container({ parent: container });
      child.load(bindings);
      return child.get(type);
    });

  let configured: Container | undefined;
  container.bind(ConfiguredParts).toFactory(() => () => {
    configured ??= isolatedContainer(config, plugIns);
    return {
      peg: configured.get(Peg),
      feedback: configured.get(Feedback),
      checker: configured.get(ErrorChecker),
    };
  });
}

/** A separate container without the caller's rebindings. Calls to its parts cannot affect the game. */
function isolatedContainer(config: Config, plugIns: PlugIns): Container {
  const container = new Container();
  container.load(...rootModules(undefined, false));
  bindRules(container, config, plugIns);
  return container;
}

/** Throws if a plug-in is broken. Returns the config with its codes parsed by the plug-ins. */
function checkPlugIns(config: Config, plugIns: PlugIns): Config {
  const container = isolatedContainer(config, plugIns);
  const outermostPlugIns = new Map([...plugIns.values()].map((plugIn) => [plugIn.slot, plugIn]));
  for (const [slot, plugIn] of outermostPlugIns) {
    const { token, given } = CONTRACTS[slot];
    makeSampleCalls(
      plugIn,
      container.get(token),
      config,
      'feedback' in given ? container.get(Feedback) : undefined,
    );
  }
  return resolveWithParts(config, container.get(Peg), container.get(Line));
}

/** A child container already runs its parent's activation handlers. */
function withoutActivations(module: ContainerModule): ContainerModule {
  return new ContainerModule((options) => module.load({ ...options, onActivation: () => {} }));
}
