import 'reflect-metadata/lite';
import { Container, type ContainerModule } from 'inversify';
import { resolveLists } from '../config/code-lists.js';
import { Config } from '../config/config.js';
import { hasOwnSpelling, withExclusionsRead } from '../config/exclusions.js';
import type { Problem } from '../config/yaml/problem.js';
import { checkBoard } from '../config/resolve.js';
import { SetupError } from '../core/errors.js';
import type { Token } from '../core/token.js';
import * as ownExports from '../index.js';
import { writeChallenge } from '../mastermind/game/challenge.js';
import { ConfiguredParts } from '../mastermind/game/rulebook.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { type PlugIns, loadPlugIns } from '../plug-ins/load.js';
import { makeSampleCalls } from '../plug-ins/sample-calls.js';
import { WriteChallenge } from '../session/challenges.js';
import { definitionOf } from '../session/definitions.js';
import { OpenRules, RuleSet } from '../session/rules/rule-set.js';
import { Wording } from '../wording/wording.js';
import { configModule } from './config-module.js';
import { gamesModule } from './games-module.js';
import { hangmanModule } from './hangman-module.js';
import { mastermindModule } from './mastermind-module.js';
import { partsModule } from './parts-module.js';
import { plugInsModule } from './plug-ins-module.js';
import { programModule } from './program-module.js';
import { solverModule } from './solver-module.js';
import { storeModule } from './store-module.js';

export interface ContainerOptions {
  /** Where to keep unfinished rounds and statistics. Without it, nothing is saved. */
  readonly dataFolder?: string;
}

/** Nothing has been resolved in the container yet, so whatever is rebound reaches every part. */
export async function createContainer(
  config: Config,
  { dataFolder }: ContainerOptions = {},
): Promise<Container> {
  return createProgram(config, dataFolder, true);
}

/** Makes the program's container, loads `modules` last, and gives the one object that starts it. */
export async function resolveRoot<T>(
  token: Token<T>,
  config: Config,
  {
    dataFolder,
    save,
    modules,
  }: { dataFolder?: string; save: boolean; modules: readonly ContainerModule[] },
): Promise<T> {
  const container = await createProgram(config, dataFolder, save);
  container.load(...modules);
  return container.get(token);
}

/** With `save` off, the folder is still read, so that a saved round can be resumed. */
export async function createProgram(
  config: Config,
  dataFolder: string | undefined,
  save: boolean,
): Promise<Container> {
  const container = new Container();
  container.load(programModule, storeModule(dataFolder, save));
  container.bind(OpenRules).toConstantValue(async (other) => {
    const child = new Container({ parent: container });
    return (await loadRules(child, other)).get(RuleSet);
  });
  return loadRules(container, config);
}

async function loadRules(container: Container, given: Config): Promise<Container> {
  const plugIns = await loadPlugIns(given, ownExports);
  const scratch = (config: Config): Container => {
    const spare = new Container();
    spare.load(programModule, storeModule(undefined, false));
    return bindRules(spare, config, plugIns, () => spare);
  };
  const config = plugIns.size > 0 ? tryOut(scratch(given), plugIns) : given;
  let configured: Container | undefined;
  return bindRules(container, config, plugIns, () => (configured ??= scratch(config)));
}

/** One container serves one set of rules. `configured` gives one in which nothing is rebound. */
function bindRules(
  container: Container,
  config: Config,
  plugIns: PlugIns,
  configured: () => Container,
): Container {
  container.load(
    configModule(config),
    partsModule(config),
    solverModule,
    mastermindModule(config),
    hangmanModule,
    gamesModule(container),
    plugInsModule(config, plugIns, container),
  );
  container.bind(ConfiguredParts).toConstantValue(() => ({
    peg: configured().get(Peg),
    feedback: configured().get(Feedback),
    checker: configured().get(ErrorChecker),
  }));
  container
    .bind(WriteChallenge)
    .toConstantValue((game, secret) =>
      writeChallenge({ game, rules: config, secret }, container.get(Wording)),
    );
  container.bind(RuleSet).toDynamicValue(() => ({
    config: container.get(Config),
    wording: container.get(Wording),
    newGame: (game) => container.get(definitionOf(game).token),
    newDealer: (game) => container.get(definitionOf(game).dealer),
  }));
  return container;
}

/** Makes sample calls in a container of their own, and gives the config as the plug-ins read it. */
function tryOut(scratch: Container, plugIns: PlugIns): Config {
  const topOfEachSlot = new Map([...plugIns.values()].map((plugIn) => [plugIn.slot, plugIn]));
  for (const plugIn of topOfEachSlot.values())
    makeSampleCalls(plugIn, (token) => scratch.get(token));
  const [given, line] = [scratch.get(Config), scratch.get(Line)];
  const problems: Problem[] = [];
  const lists = hasOwnSpelling(given) ? resolveLists(given, problems, line) : {};
  const config = withExclusionsRead({ ...given, ...lists }, line);
  const [problem] = [...problems, ...checkBoard(config, scratch.get(Peg))];
  if (problem) throw new SetupError(`${config.source}: ${problem.message}`);
  return config;
}
