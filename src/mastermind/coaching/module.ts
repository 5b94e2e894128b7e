import { ContainerModule } from 'inversify';
import { RoundFeature } from '../game/round-feature.js';
import { Hints } from './hints.js';
import { NoteTaking } from './notes.js';
import { SecretCount } from './secret-count.js';
import { Undo } from './undo.js';

/** Help for the player during a round. */
export const coachingModule: ContainerModule = new ContainerModule(({ bind }) => {
  bind(NoteTaking).toSelf().inRequestScope();
  bind(RoundFeature).to(Hints);
  bind(RoundFeature).to(Undo);
  bind(RoundFeature).toService(NoteTaking);
  bind(RoundFeature).to(SecretCount);
});
