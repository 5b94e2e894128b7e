import { ContainerModule } from 'inversify';
import { Config } from '../config/config.js';
import { HangmanRules, inLanguage } from '../config/hangman.js';
import { Language } from '../config/language.js';
import { Players } from '../config/players.js';
import { BUILT_INS, SLOTS, builtInOf, stackOf } from '../config/slots.js';
import { Rules } from '../parts/rules.js';
import { Setup } from '../session/setup.js';
import { Wording } from '../wording/wording.js';

/** The config, under the token of each piece of it that a part asks for. */
export function configModule(config: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Config).toConstantValue(config);
    bind(Rules).toConstantValue(config);
    bind(Setup).toConstantValue(config);
    bind(Players).toConstantValue(config.players);
    bind(HangmanRules).toConstantValue(inLanguage(config.hangman, config.language));
    bind(Wording)
      .toResolvedValue((language: Language) => language.wordingFor(config.messages), [Language])
      .inSingletonScope();
    for (const slot of SLOTS) {
      const { option } = BUILT_INS[slot][builtInOf(config, slot)]!;
      const { options } = stackOf(config.implementations[slot])[0]!;
      if (option) bind(option.token).toDynamicValue(() => options[option.name]);
    }
  });
}
