import { ContainerModule } from 'inversify';
import type { Config } from '../config/config.js';
import { labelOf } from '../config/label.js';
import { Clock } from '../core/clock.js';
import { orThrow } from '../core/errors.js';
import { packageFile } from '../core/package-file.js';
import { RandomGenerator } from '../core/random.js';
import type { Token } from '../core/token.js';
import { Game, HangmanGame, type View } from '../game/game.js';
import { HangmanDealer } from '../game/hangman/dealer.js';
import { MastermindDealer, NewMastermindRound } from '../game/mastermind/dealer.js';
import { MastermindRound } from '../game/mastermind/round.js';
import { Scorekeeper } from '../game/mastermind/scorekeeper.js';
import { SolverCodebreaker } from '../game/mastermind/solver-codebreaker.js';
import { NO_RECORDER, Recorder } from '../game/recorder.js';
import type { Dealer, Round } from '../game/round.js';
import { Players } from '../game/seats.js';
import { Setup } from '../game/setup.js';
import { Sitting } from '../game/sitting.js';
import { LetterAdviser } from '../hangman/letter-adviser.js';
import { HangmanRules } from '../hangman/rules.js';
import { WordBag } from '../hangman/word-bag.js';
import { WordList, readWordList } from '../hangman/word-list.js';
import { Codebreaker, Codemaker } from '../mastermind/players.js';
import { RandomCodemaker } from '../mastermind/random-codemaker.js';
import { Adversary } from '../solver/adversary.js';

/** What the two games share. Nothing is saved until the Recorder is rebound. */
export function gameModule(config: Config): ContainerModule {
  const { source, messages, showSecret, players } = config;
  const labels = { mastermind: labelOf(config, 'mastermind'), hangman: labelOf(config, 'hangman') };
  return new ContainerModule(({ bind }) => {
    function bindGame<V extends View>(game: Token<Game<V>>, dealer: Token<Dealer<Round, V>>): void {
      bind(game).toResolvedValue(
        (...parts: ConstructorParameters<typeof Sitting<Round, V>>) => new Sitting(...parts),
        [dealer, Players, Setup, RandomGenerator, Recorder, Clock],
      );
    }

    bind(Players).toConstantValue(players);
    bind(Setup).toConstantValue({ source, messages, showSecret, labels });
    bind(Clock).toConstantValue(Date.now);
    bind(Recorder).toConstantValue(NO_RECORDER);
    bindGame(Game, MastermindDealer);
    bindGame(HangmanGame, HangmanDealer);
  });
}

export function mastermindModule({ players }: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Codemaker).to(players.maker === 'adversary' ? Adversary : RandomCodemaker);
    bind(Codebreaker).to(SolverCodebreaker);
    bind(Scorekeeper).toSelf();
    bind(MastermindRound).toSelf();
    bind(NewMastermindRound).toFactory((context) => () => context.get(MastermindRound));
    bind(MastermindDealer).toSelf();
  });
}

export function hangmanModule({ hangman }: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(HangmanRules).toConstantValue(hangman);
    bind(WordList)
      .toDynamicValue(() =>
        orThrow(readWordList(hangman.words ?? packageFile('config/words/english.txt'))),
      )
      .inSingletonScope();
    bind(LetterAdviser).toSelf().inSingletonScope();
    bind(WordBag).toSelf();
    bind(HangmanDealer).toSelf();
  });
}
