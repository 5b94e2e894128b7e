import type { Token } from '../core/token.js';

/**
 * Lets a caller hand an object of its own to what it resolves. An edition lends its solver and its
 * generator to the computer's players, and the app lends its session to the `game` plug-ins.
 *
 * A child container would do the same, but a binding is told only the context that it is resolved
 * in, and inversify cannot make a child of that.
 */
export class Loans {
  private readonly lent = new Map<Token<unknown>, unknown>();

  lend<T, R>(token: Token<T>, value: T, resolve: () => R): R {
    const before = this.lent.get(token);
    this.lent.set(token, value);
    try {
      return resolve();
    } finally {
      this.lent.set(token, before);
    }
  }

  borrow<T>(token: Token<T>): T | undefined {
    return this.lent.get(token) as T | undefined;
  }
}
