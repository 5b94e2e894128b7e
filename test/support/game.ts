import {
  Game,
  HangmanGame,
  NotSoRandomGenerator,
  RandomGenerator,
  createContainer,
  loadConfig,
} from '../../src/index.js';
import { tempFile } from './files.js';

export const codeOf = (text) => [...text].map((key) => 'RGBYOP'.indexOf(key));

/** The settings that make the computer draw these secrets, in turn. */
export function drawing(...secrets) {
  return { randomGenerator: { use: 'not-so-random', sequence: secrets.flatMap(codeOf) } };
}

export function containerFor(overrides = {}, preset = undefined) {
  return createContainer(loadConfig({ preset, overrides }));
}

/** A Game with its first round dealt, and shorthands for its actions. */
export async function startGame(container, token = Game) {
  const game = container.get(token);
  const act = (type, input) => game.act({ type, input });
  const dealt = await act('new');
  if (!dealt.ok) throw new Error(dealt.error);
  return {
    game,
    act,
    get view() {
      return game.view();
    },
    async guess(...inputs) {
      let result;
      for (const input of inputs) result = await act('guess', input);
      return result;
    },
    async watch() {
      while (game.view().phase === 'computer') {
        const step = await act('step');
        if (!step.ok) throw new Error(step.error);
      }
    },
  };
}

export async function mastermindWith(secret, { implementations, ...settings } = {}) {
  const overrides = { ...settings, implementations: { ...drawing(secret), ...implementations } };
  return startGame(await containerFor(overrides));
}

export async function hangmanWith(list, { hangman, ...settings } = {}) {
  const words = tempFile('words.txt', list);
  return startGame(
    await containerFor({ ...settings, hangman: { words, ...hangman } }),
    HangmanGame,
  );
}

/** For `rebind`: these secrets in turn, from a generator that passes for fair, so that the rounds set records. */
export function fairly(...secrets) {
  const generator = {
    ...new NotSoRandomGenerator({ secrets }),
    nextInt: () => 0,
    isFair: () => true,
  };
  return (container) => void container.rebind(RandomGenerator).toConstantValue(generator);
}
