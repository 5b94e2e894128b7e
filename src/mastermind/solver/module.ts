import { ContainerModule } from 'inversify';
import { Analyser } from './analysis/analyser.js';
import { CodebreakerTrial } from './analysis/codebreaker-trial.js';
import { Coach } from './coach.js';
import { OutsideAdviser } from './outside-adviser.js';
import { PerfectPlay } from './perfect-play.js';
import { SecretFinder } from './secret-finder.js';
import { RulesSolver, Solver } from './solver.js';

export const solverModule: ContainerModule = new ContainerModule(({ bind }) => {
  // These two remember: the list of codes, and what the exact search has proved.
  bind(SecretFinder).toSelf().inSingletonScope();
  bind(PerfectPlay).toSelf().inSingletonScope();
  bind(Coach).toSelf();
  bind(OutsideAdviser).toSelf();

  bind(Analyser).toSelf();

  bind(CodebreakerTrial).toSelf();
  bind(RulesSolver).toSelf();
  bind(Solver).to(RulesSolver);
});
