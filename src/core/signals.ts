import { type Token, token } from './token.js';

/** A handler in JavaScript cannot run while code loops, so the system has to act in its place. */
export interface Signals {
  /** Until `handle` is called, these end the process at once. */
  leaveToSystem(names: readonly NodeJS.Signals[]): void;
  handle(): void;
  /** Does what Ctrl-C does. */
  interrupt(): void;
  /** Does what Ctrl-Z does. */
  suspend(): void;
  /** Until the result is called, the terminal is given back around every suspension. */
  onSuspend(giveBack: () => void, takeAgain: () => void): () => void;
}
export const Signals: Token<Signals> = token('Signals');

/** For a program that only uses this package, and whose signals are its own. */
export const NO_SIGNAL_HANDLING: Signals = {
  leaveToSystem: () => {},
  handle: () => {},
  interrupt: () => void process.kill(process.pid, 'SIGINT'),
  suspend: () => {},
  onSuspend: () => () => {},
};
