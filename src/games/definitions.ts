import { existsSync } from 'node:fs';
import { SetupError } from '../core/errors.js';
import { quoted, suggestion } from '../core/text.js';
import { Game, type GameName, HangmanGame } from '../game/game.js';
import { HangmanDealer } from '../game/hangman/dealer.js';
import { MastermindDealer } from '../game/mastermind/dealer.js';
import { MAKERS } from '../game/seats.js';
import { HangmanPresenter } from '../terminal/hangman/presenter.js';
import { MastermindPresenter } from '../terminal/mastermind/presenter.js';
import type { GameDefinition } from './definition.js';

const MASTERMIND: GameDefinition = {
  name: 'mastermind',
  token: Game,
  dealer: MastermindDealer,
  presenter: MastermindPresenter,
  makers: MAKERS,
  hasPresets: true,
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
  pointless: (option, { listed }) => (option === 'colours' && listed?.givesPalette ? 'listsGivePalette' : undefined),
};

const HANGMAN: GameDefinition = {
  name: 'hangman',
  token: HangmanGame,
  dealer: HangmanDealer,
  presenter: HangmanPresenter,
  makers: ['computer', 'human'],
  hasPresets: false,
  options: {
    misses: 'fieldMisses',
    difficulty: 'fieldDifficulty',
    maker: 'fieldWordBy',
    breaker: 'fieldGuesser',
    alternate: 'fieldRoles',
  },
  summarise: ({ misses }, wording) => wording.say('missCount', { count: misses }),
  pointless: (option, { hangman }) =>
    option === 'difficulty' && hangman.words ? 'ownWordsHaveNoDifficulty' : undefined,
  withoutMissingFiles(config, wording) {
    const { words: file, ...hangman } = config.hangman;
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
