// The composition root: the only file that creates containers or holds one.
import 'reflect-metadata/lite';
import { Container, ContainerModule, type Newable } from 'inversify';
import type { Config } from '../config/config.js';
import { resolveWithParts } from '../config/resolve.js';
import type { Token } from '../core/token.js';
import * as api from '../api.js';
import { ConfiguredParts } from '../mastermind/game/label.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { CONTRACTS } from '../plug-ins/contracts.js';
import { type PlugIns, loadPlugIns } from '../plug-ins/load.js';
import { ConstructPart } from '../plug-ins/module.js';
import { makeSampleCalls } from '../plug-ins/sample-calls.js';
import { CreateRuleSet, RuleSet } from '../session/rules/rule-set.js';
import { rootModules, ruleModules } from './modules.js';

export interface ContainerOptions {
  /** Where to keep unfinished rounds and statistics. Without it, nothing is saved. */
  readonly dataFolder?: string;
  /** Loaded last, into the root container and into the child container of any other rules. */
  readonly modules?: readonly ContainerModule[];
}

interface RootOptions extends ContainerOptions {
  /** If false, the data folder is still read, so that a saved round can be resumed. */
  readonly save: boolean;
}

/** Builds the container for this config. Nothing is resolved yet, so any token can still be rebound. */
export function createContainer(
  config: Config,
  options: ContainerOptions = {},
): Promise<Container> {
  return createRootContainer(config, { ...options, save: true });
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
  const root = new Container();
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
  const plugIns = await loadPlugIns(loaded, { ...api, createContainer });
  const config = plugIns.size > 0 ? checkPlugIns(loaded, plugIns) : loaded;
  bindRules(container, config, plugIns);
  await container.loadAsync(...modules);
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
