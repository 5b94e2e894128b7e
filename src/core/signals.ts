import { type Token, token } from './token.js';

export interface Signals {
  /** From here on Ctrl-C ends the process at once. A handler cannot run while a plug-in loops. */
  leaveToSystem(): void;
  /** In raw mode a signal is handled all the same, so that the terminal is restored. */
  noteRawMode(isRaw: boolean): void;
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
  noteRawMode: () => {},
  interrupt: () => void process.kill(process.pid, 'SIGINT'),
  suspend: () => {},
  onSuspend: () => () => {},
};
