import { ContainerModule } from 'inversify';
import { Analyser } from '../solver/analysis/analyser.js';
import { Coach } from '../solver/coach.js';
import { Locator } from '../solver/locator.js';
import { PerfectPlay } from '../solver/perfect-play.js';
import { Reviewer } from '../solver/review.js';

export const solverModule: ContainerModule = new ContainerModule(({ bind }) => {
  // These two remember: the list of codes, and what the exact search has proved.
  bind(Locator).toSelf().inSingletonScope();
  bind(PerfectPlay).toSelf().inSingletonScope();
  bind(Coach).toSelf();
  bind(Reviewer).toSelf();
  bind(Analyser).toSelf();
});
