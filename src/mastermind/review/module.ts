import { ContainerModule } from 'inversify';
import { SessionFeature } from '../../session/actions.js';
import { RoundFeature } from '../game/round-feature.js';
import { Game } from '../game/view.js';
import { LossMeter } from './loss.js';
import { Retries, RetryComparison } from './retry.js';
import { Reviewer } from './reviewer.js';
import { RoundReview } from './round-review.js';

/** Looking back at a finished round. */
export const reviewModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(LossMeter).toSelf().inSingletonScope();
  bind(Reviewer).toSelf();
  bind(RoundFeature).to(RoundReview);
  bind(RoundFeature).to(RetryComparison);
  bind(SessionFeature).to(Retries).whenAnyAncestorIs(Game);
});
