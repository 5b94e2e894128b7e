import { TaskRunner } from '../../core/task-runner.js';
import { Deducer } from '../deduction/deducer.js';
import type { Parts } from '../parts.js';
import { Analyser } from './analysis/analyser.js';
import { CodebreakerTrial } from './analysis/codebreaker-trial.js';
import { BestPlay } from './best-play.js';
import { Coach } from './coach.js';
import { Estimator } from './estimator.js';
import { OutsideAdviser } from './outside-adviser.js';
import { Searches } from './searches.js';
import { SecretFinder } from './secret-finder.js';

/** The solver's tools for one set of parts. They remember the list of codes and their proofs. */
export class SolverKit {
  readonly runner: TaskRunner = new TaskRunner();
  readonly finder: SecretFinder;

  readonly bestPlay: BestPlay;
  readonly coach: Coach;
  readonly deducer: Deducer;
  readonly adviser: OutsideAdviser;
  readonly analyser: Analyser;

  constructor(readonly parts: Parts) {
    const { config, peg, line, feedback, checker, wording } = parts;
    const finder = (this.finder = new SecretFinder(config, peg, feedback, checker, wording));
    const estimator = new Estimator(finder, feedback);
    const searches = new Searches(estimator);
    this.bestPlay = new BestPlay(searches, estimator, feedback);
    this.coach = new Coach(finder, searches, this.bestPlay, feedback, line, this.runner, wording);
    this.deducer = new Deducer(parts, finder);
    this.adviser = new OutsideAdviser(this.coach, finder, config, feedback, line, wording);
    const trial = new CodebreakerTrial(() => parts.newRound(), line, feedback, wording);
    this.analyser = new Analyser(finder, estimator, line, feedback, trial, wording);
  }
}
