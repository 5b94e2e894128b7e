import { existsSync } from 'node:fs';
import { inLanguage } from '../config/hangman.js';
import { SetupError } from '../core/errors.js';
import { omit } from '../core/lists.js';
import { quoted, suggestion } from '../core/text.js';
import { HangmanRoundFactory } from '../hangman/round-factory.js';
import { categoriesOf } from '../hangman/word-list.js';
import { MastermindRoundFactory } from '../mastermind/game/round-factory.js';
import { HangmanPresenter } from '../terminal/hangman/presenter.js';
import { MastermindPresenter } from '../terminal/mastermind/presenter.js';
import type { GameDefinition } from './game-definition.js';
import { Game, type GameName, HangmanGame } from './view.js';

const MAX_CATEGORIES_OFFERED = 200;

const MASTERMIND: GameDefinition = {
  name: 'mastermind',
  token: Game,
  dealer: MastermindRoundFactory,
  presenter: MastermindPresenter,

  hasPresets: true,
  hasPuzzles: true,
  options: {
    pegs: 'fieldPegs',
    colours: 'fieldColours',
    guesses: 'fieldGuesses',
    repeats: 'fieldRepeats',
    maker: 'fieldCodemaker',
    breaker: 'fieldCodebreaker',
    alternate: 'fieldRoles',
    strategy: 'fieldStrategy',
  },
  summarise: ({ pegs, colours, guesses }, wording) =>
    `${pegs} × ${colours}, ${wording.say('guessCount', { count: guesses })}`,
  pointless: (option, { listed }) =>
    option === 'colours' && listed?.givesPalette ? 'listsGivePalette' : undefined,
};

const HANGMAN: GameDefinition = {
  name: 'hangman',
  token: HangmanGame,
  dealer: HangmanRoundFactory,
  presenter: HangmanPresenter,

  hasPresets: false,
  options: {
    misses: 'fieldMisses',
    difficulty: 'fieldDifficulty',
    category: 'fieldCategory',
    maker: 'fieldWordBy',
    breaker: 'fieldGuesser',
    alternate: 'fieldRoles',
  },
  summarise: ({ misses }, wording) => wording.say('missCount', { count: misses }),
  valuesOf: (option, { hangman }, wording) =>
    option === 'category'
      ? ['', ...categoriesOf(hangman, wording).slice(0, MAX_CATEGORIES_OFFERED)]
      : undefined,
  inLanguage: (config, language) => ({ ...config, hangman: inLanguage(config.hangman, language) }),
  pointless: (option, { hangman }) =>
    option === 'difficulty' && hangman.words ? 'ownWordsHaveNoDifficulty' : undefined,
  withoutMissingFiles(config, wording) {
    const { words: file } = config.hangman;
    const hangman = omit(config.hangman, 'words', 'category');
    if (!file || existsSync(file)) return { config };
    return { config: { ...config, hangman }, warning: wording.say('wordsGone', { file }) };
  },
};

export const GAMES: readonly GameDefinition[] = [MASTERMIND, HANGMAN];

export function definitionOf(name: GameName): GameDefinition {
  const definition = GAMES.find((game) => game.name === name);
  if (definition) return definition;
  throw new SetupError(
    `Unknown game ${quoted(name)}: ${suggestion(
      name,
      GAMES.map((game) => game.name),
    )}`,
  );
}
