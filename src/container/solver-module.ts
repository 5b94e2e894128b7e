import { ContainerModule } from 'inversify';
import { RulesSolver, Solver } from '../game/mastermind/solver.js';
import { Analyser } from '../solver/analysis/analyser.js';
import { CodebreakerTrial } from '../solver/analysis/codebreaker-trial.js';
import { Coach } from '../solver/coach.js';
import { PerfectPlay } from '../solver/perfect-play.js';
import { PuzzleMaker } from '../solver/puzzle-maker.js';
import { Reviewer } from '../solver/review.js';
import { SecretFinder } from '../solver/secret-finder.js';

export const solverModule: ContainerModule = new ContainerModule(({ bind }) => {
  // These two remember: the list of codes, and what the exact search has proved.
  bind(SecretFinder).toSelf().inSingletonScope();
  bind(PerfectPlay).toSelf().inSingletonScope();
  bind(Coach).toSelf();
  bind(Reviewer).toSelf();
  bind(Analyser).toSelf();
  bind(PuzzleMaker).toSelf();
  bind(CodebreakerTrial).toSelf();
  bind(RulesSolver).toSelf();
  bind(Solver).to(RulesSolver);
});
