import { ContainerModule } from 'inversify';
import { bindFactory } from '../core/token.js';
import { Round } from './round.js';

/** With the config and the five parts, this is all that it takes to play a round. */
export const roundModule: ContainerModule = new ContainerModule(({ bind }) => {
  // Request scope: the features of one round all get the same Round.
  bind(Round).toSelf().inRequestScope();
  bindFactory(bind, Round);
});
