import { ContainerModule, type Newable } from 'inversify';
import type { Config } from '../../config/config.js';
import type { Players } from '../../config/players.js';
import { bindFactory } from '../../core/token.js';
import { RoundFeature } from '../game/round-feature.js';
import { Adversary } from './adversary.js';
import { HandScoring } from './hand-scoring.js';
import { Codebreaker, Codemaker } from './players.js';
import { RandomCodemaker } from './random-codemaker.js';
import { SolverCodebreaker } from './solver-codebreaker.js';
import { Turns } from './turns.js';

export function codemakerFor({ maker }: Players): Newable<Codemaker> {
  return maker === 'adversary' ? Adversary : RandomCodemaker;
}

/** Who sets the secret and who guesses. */
export function rolesModule({ players }: Config): ContainerModule {
  return new ContainerModule(({ bind }) => {
    // New for each round, so that what a player knows cannot leak into the next.
    bind(Codemaker).to(codemakerFor(players));
    bind(Codebreaker).to(SolverCodebreaker);
    bindFactory(bind, Codemaker);
    bindFactory(bind, Codebreaker);

    bind(Turns).toSelf().inRequestScope();
    bind(HandScoring).toSelf().inRequestScope();
    bind(RoundFeature).toService(Turns);
    bind(RoundFeature).toService(HandScoring);
  });
}
