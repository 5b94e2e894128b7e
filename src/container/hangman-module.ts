import { ContainerModule } from 'inversify';
import { HangmanRules } from '../config/hangman.js';
import { orThrow } from '../core/errors.js';
import { LetterAdviser } from '../hangman/letter-adviser.js';
import { Spelling } from '../hangman/spelling.js';
import { WordAdversary } from '../hangman/word-adversary.js';
import { WordBag } from '../hangman/word-bag.js';
import { WordList, openWordList } from '../hangman/word-list.js';
import { Wording } from '../wording/wording.js';

export const hangmanModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(WordList)
    .toResolvedValue(
      (rules: HangmanRules, wording: Wording) => orThrow(openWordList(rules, wording)),
      [HangmanRules, Wording],
    )
    .inSingletonScope();
  bind(Spelling).toSelf().inSingletonScope();
  bind(LetterAdviser).toSelf().inSingletonScope();
  bind(WordBag).toSelf();
  bind(WordAdversary).toSelf();
});
