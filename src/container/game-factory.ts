import type { ResolutionContext } from 'inversify';
import type { GameName } from '../config/games.js';
import { Clock } from '../core/clock.js';
import { type Token, token } from '../core/token.js';
import { checked } from '../parts/contracts.js';
import { checkWraps } from '../plug-ins/wrap-part.js';
import type { Edition } from '../session/edition.js';
import type { GameDefinition } from '../session/game-definition.js';
import { GameSession } from '../session/game-session.js';
import type { Session } from '../session/view.js';
import { Store } from '../store/store.js';
import { Loans } from './loans.js';

/** Each game's module binds one of these, and the app takes them all with `getAll`. */
export interface GameFactory {
  readonly definition: GameDefinition;
  /** With whatever is bound now, in the container that the factory was asked of. */
  newEdition(): Edition;
}
export const GameFactory: Token<GameFactory> = token('GameFactory');

/** A container, or the one that a binding is being resolved in. */
export type Resolver = Pick<ResolutionContext, 'get' | 'getAll'>;

export function editionIn(resolver: Resolver, game: GameName): Edition {
  const factory = resolver.getAll(GameFactory).find(({ definition }) => definition.name === game)!;
  checkWraps(resolver);
  return factory.newEdition();
}

/** What a game's token gives: the session that the app has lent, or else a new one. */
export function sessionIn(resolver: Resolver, game: GameName): GameSession {
  return (
    resolver.get(Loans).borrow(GameSession) ??
    new GameSession(editionIn(resolver, game), resolver.get(Store), resolver.get(Clock))
  );
}

/** Passes a session through a game's token, and so through the plug-ins and wraps that it has. */
export function wrapperIn(resolver: Resolver, game: Token<Session>): Edition['wrap'] {
  return (session) => {
    const wrapped = resolver
      .get(Loans)
      .lend<Session, Session>(GameSession, session, () => resolver.get(game));
    return checked('game', wrapped);
  };
}
