import { ContainerModule } from 'inversify';
import { orThrow } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { LetterAdviser } from '../hangman/letter-adviser.js';
import { HangmanRules } from '../hangman/rules.js';
import { WordBag } from '../hangman/word-bag.js';
import { WordList, readWordList } from '../hangman/word-list.js';
import { Wording } from '../wording/wording.js';

export const hangmanModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(WordList)
    .toResolvedValue(
      ({ words = packageFile('config/words/english.txt') }: HangmanRules, wording: Wording) =>
        orThrow(readWordList(words, wording)),
      [HangmanRules, Wording],
    )
    .inSingletonScope();
  bind(LetterAdviser).toSelf().inSingletonScope();
  bind(WordBag).toSelf();
});
