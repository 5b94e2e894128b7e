import { ContainerModule } from 'inversify';
import { Config } from '../config/config.js';
import { Language } from '../config/language.js';
import { hasCodesToRead } from '../config/resolve.js';
import { Clock } from '../core/clock.js';
import { Signals } from '../core/signals.js';
import { type Token, aliasOf, token } from '../core/token.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { App } from '../session/app.js';
import type { EditionSource } from '../session/editions.js';
import type { ConfigFile } from '../session/reload/config-file.js';
import { Store } from '../store/store.js';
import type { Launch } from '../terminal/launch.js';
import { Streams } from '../terminal/streams.js';
import { StreamTerminal, Terminal } from '../terminal/terminal.js';
import { Wording } from '../wording/wording.js';
import { GameFactory, type Resolver, editionIn } from './game-factory.js';
import { Loans } from './loans.js';

/** What a program takes from its surroundings. */
export interface Surroundings {
  readonly store: Store;
  readonly streams: () => Streams;
  readonly signals: Signals;
  readonly clock: Clock;
  readonly launch: Launch;
  /** With this, the config's edits are followed. */
  readonly file?: ConfigFile;
}

/** Builds a child container, with parts of its own for these rules. */
export type LoadRules = (config: Config) => Promise<RulesContainer>;
export const LoadRules: Token<LoadRules> = token('LoadRules');

type RulesContainer = Resolver & { load(module: ContainerModule): void };

/** What is the same whatever the rules. Only the root container has it. */
export function appModule(config: Config, surroundings: Surroundings): ContainerModule {
  const { store, streams, signals, clock, launch, file } = surroundings;
  return new ContainerModule(({ bind }) => {
    bind(Store).toConstantValue(store);
    bind(Streams).toDynamicValue(streams);
    bind(Signals).toConstantValue(signals);
    bind(Clock).toConstantValue(clock);
    bind(Language).toConstantValue(new Language(config));

    bind(App).toDynamicValue(
      (context) =>
        new App(editionsIn(context, file), context.get(Language), store, context.get(Clock)),
    );
    bind(Terminal).toDynamicValue(
      (context) =>
        new StreamTerminal(
          () => context.get(App),
          context.get(Streams),
          context.get(Signals),
          launch,
        ),
    );
  });
}

/** Each round's Codemaker draws from its edition's generator, in whatever scope that is bound. */
export function loansModule(): ContainerModule {
  const loans = new Loans();
  return new ContainerModule(({ bind, onActivation }) => {
    bind(Loans).toConstantValue(loans);
    onActivation(RandomGenerator, (_, made) => loans.borrow(RandomGenerator) ?? made);
  });
}

export function generatorModule(generator: RandomGenerator): ContainerModule {
  return new ContainerModule(({ bind, rebind }) => {
    bind(aliasOf(rebind(RandomGenerator))).toConstantValue(generator);
  });
}

function editionsIn(resolver: Resolver, file: ConfigFile | undefined): EditionSource {
  const loadRules = resolver.get(LoadRules);
  return {
    games: resolver.getAll(GameFactory).map(({ definition }) => definition),
    config: resolver.get(Config),
    wording: resolver.get(Wording),
    file,
    asStarted: (game) => editionIn(resolver, game),
    async load(config) {
      const child = await loadRules(config);
      return (game, random) => {
        if (random) child.load(generatorModule(random));
        return editionIn(child, game);
      };
    },
    withCodesRead: async (config) =>
      hasCodesToRead(config) ? (await loadRules(config)).get(Config) : config,
  };
}
