import { existsSync } from 'node:fs';
import { ContainerModule } from 'inversify';
import { Config } from '../config/config.js';
import { HangmanRules, inLanguage } from '../config/hangman.js';
import { orThrow } from '../core/errors.js';
import { omit } from '../core/lists.js';
import { bindFactory } from '../core/token.js';
import type { GameDefinition } from '../session/game-definition.js';
import { bindGame } from '../session/module.js';
import { Wording } from '../wording/wording.js';
import { Alphabet, alphabetFor } from './alphabet.js';
import { HANGMAN_CHALLENGE } from './challenge.js';
import { HangmanDescriber } from './describer.js';
import { LetterAdviser } from './letter-adviser.js';
import { HangmanRoundFactory } from './round-factory.js';
import { HangmanRound } from './round.js';
import { HANGMAN_RULES } from './rules.js';
import { Spelling } from './spelling.js';
import { HangmanGame } from './view.js';
import { WordAdversary } from './word-adversary.js';
import { WordBag } from './word-bag.js';
import { WordList, openWordList } from './word-list.js';

const HANGMAN: GameDefinition = {
  name: 'hangman',
  rules: HANGMAN_RULES,
  presets: [],
  challenge: HANGMAN_CHALLENGE,
  summarise: ({ misses }, wording) => wording.say('missCount', { count: Number(misses) }),
  inLanguage: (config, language, isForced) => ({
    ...config,
    hangman: inLanguage(isForced ? omit(config.hangman, 'language') : config.hangman, language),
  }),
  withoutMissingFiles(config, wording) {
    const { words: file } = config.hangman;
    if (!file || existsSync(file)) return { config };
    const hangman = omit(config.hangman, 'words', 'category');
    return { config: { ...config, hangman }, warning: wording.say('wordsGone', { file }) };
  },
};

export const hangmanModule: ContainerModule = new ContainerModule(({ bind }) => {
  bindGame(bind, HANGMAN, {
    session: HangmanGame,
    factory: HangmanRoundFactory,
    describer: HangmanDescriber,
  });
  bind(HangmanRound).toSelf();
  bindFactory(bind, HangmanRound);

  bind(HangmanRules).toResolvedValue(
    ({ hangman, language }: Config) => inLanguage(hangman, language),
    [Config],
  );
  bind(WordList)
    .toResolvedValue(
      (rules: HangmanRules, wording: Wording) => orThrow(openWordList(rules, wording)),
      [HangmanRules, Wording],
    )
    .inSingletonScope();
  bind(Alphabet)
    .toResolvedValue(alphabetFor, [HangmanRules, WordList, Spelling])
    .inSingletonScope();
  bind(Spelling).toSelf().inSingletonScope();
  bind(LetterAdviser).toSelf().inSingletonScope();
  bind(WordBag).toSelf();
  bind(WordAdversary).toSelf();
});
