import { ContainerModule } from 'inversify';
import { PuzzleMaker } from '../mastermind/puzzles/puzzle-maker.js';
import { Reviewer } from '../mastermind/review/reviewer.js';
import { Analyser } from '../mastermind/solver/analysis/analyser.js';
import { CodebreakerTrial } from '../mastermind/solver/analysis/codebreaker-trial.js';
import { Coach } from '../mastermind/solver/coach.js';
import { PerfectPlay } from '../mastermind/solver/perfect-play.js';
import { SecretFinder } from '../mastermind/solver/secret-finder.js';
import { RulesSolver, Solver } from '../mastermind/solver/solver.js';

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
