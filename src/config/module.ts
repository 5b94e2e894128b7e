import { ContainerModule } from 'inversify';
import { Rules } from '../parts/rules.js';
import { Wording } from '../wording/wording.js';
import { Config } from './config.js';
import { Language } from './language.js';
import { Players } from './players.js';
import { BUILT_INS, SLOTS, builtInOf, stackOf } from './slots.js';

/** The config, under the token of each piece of it that a part asks for. */
export function configModule(config: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Config).toConstantValue(config);
    bind(Rules).toConstantValue(config);

    bind(Players).toConstantValue(config.players);

    bind(Wording)
      .toResolvedValue((language: Language) => language.wordingFor(config.messages), [Language])
      .inSingletonScope();
    for (const slot of SLOTS) {
      const { options = [] } = BUILT_INS[slot][builtInOf(config, slot)]!;
      const given = stackOf(config.implementations[slot])[0]!.options;
      for (const { token, name } of options) bind(token).toDynamicValue(() => given[name]);
    }
  });
}

/** One language is in force for every set of rules. */
export const languageModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(Language).toSelf().inSingletonScope();
});
