import { ContainerModule } from 'inversify';
import { Config } from '../config/config.js';
import { inLanguage } from '../config/hangman.js';
import { orThrow } from '../core/errors.js';
import { HANGMAN, HangmanEdition } from '../hangman/edition.js';
import { HangmanGame } from '../hangman/view.js';
import { WordList, openWordList } from '../hangman/word-list.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import type { Session } from '../session/view.js';
import { Wording } from '../wording/wording.js';
import { GameFactory, sessionIn, wrapperIn } from './game-factory.js';

export function hangmanModule(config: Config): ContainerModule {
  const openWords = (wording: Wording): WordList =>
    orThrow(openWordList(inLanguage(config.hangman, config.language), wording));

  return new ContainerModule(({ bind }) => {
    bind(WordList).toResolvedValue(openWords, [Wording]).inSingletonScope();
    bind<Session>(HangmanGame).toDynamicValue((context) => sessionIn(context, 'hangman'));

    bind(GameFactory).toDynamicValue((context) => ({
      definition: HANGMAN,
      newEdition: () =>
        new HangmanEdition(
          context.get(Config),
          context.get(WordList),
          context.get(RandomGenerator),
          context.get(Wording),
          wrapperIn(context, HangmanGame),
        ),
    }));
  });
}
