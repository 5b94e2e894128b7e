// The public API. Whatever is exported here keeps working in every later release.
export type { Config, Settings } from './config/config.js';
export { type ConfigRequest, loadConfig } from './config/load.js';
export { type ContainerOptions, createContainer } from './container/create-container.js';
export type { PlugInContext } from './container/plug-in.js';
export { NotSoRandomGenerator, RandomGenerator } from './core/random.js';
export type { Result } from './core/result.js';
export { type Action, Game, HangmanGame } from './game/game.js';
export type { HangmanView } from './game/hangman/view.js';
export type { MastermindView } from './game/mastermind/view.js';
export type { Code, Row } from './mastermind/code.js';
export { ErrorChecker } from './mastermind/error-checker.js';
export { Feedback } from './mastermind/feedback.js';
export { Line } from './mastermind/line.js';
export { Peg } from './mastermind/peg.js';
export { Codebreaker, Codemaker } from './mastermind/players.js';
