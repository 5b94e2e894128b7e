import { isDeepStrictEqual } from 'node:util';
import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import { SetupError } from '../core/errors.js';
import { sharesMethod } from '../core/spreadable.js';
import { counted } from '../core/text.js';
import { checked } from '../parts/contracts.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { Rules } from '../parts/rules.js';
import { Wording } from '../wording/wording.js';
import { NewRound } from './round.js';

/** The parts that were bound when an edition was made, each held to its contract. */
@injectable()
export class Parts {
  readonly peg: Peg;
  readonly line: Line;
  readonly feedback: Feedback;
  readonly checker: ErrorChecker;

  constructor(
    @inject(Config) readonly config: Config,
    @inject(Rules) rules: Rules,
    @inject(Peg) peg: Peg,
    @inject(Line) line: Line,
    @inject(Feedback) feedback: Feedback,
    @inject(ErrorChecker) checker: ErrorChecker,
    @inject(Wording) readonly wording: Wording,
    @inject(NewRound) readonly newRound: NewRound,
  ) {
    this.peg = checked('peg', peg);
    this.line = checked('line', line);
    this.feedback = checked('feedback', feedback);
    this.checker = checked('errorChecker', checker);
    const clash = this.findClash(rules);
    if (clash) throw new SetupError(clash);
  }

  /** The swaps that the types allow, but that only some of the parts would follow. */
  private findClash(rules: Rules): string | undefined {
    const { config, peg, line, feedback, checker } = this;
    if (rules !== config)
      return 'Config and Rules cannot be rebound, because the config decides what is bound. Change it first: createContainer(loadConfig({ overrides })).';
    const faces = peg.faces.length;
    if (faces !== config.colours.length)
      return `The Peg has ${counted(faces, 'face')}, and the rules have ${config.colours.length}. Give it one for each, or change the rules: loadConfig({ overrides: { colours: ${faces - Number(Boolean(config.blanks))} } }).`;

    // A singleton keeps the parts that it was first built with.
    const built = [line, feedback, checker] as { peg?: Peg; feedback?: Feedback }[];
    const stale = built.some((part) => part.peg && !isDeepStrictEqual(part.peg.faces, peg.faces))
      ? 'Peg'
      : built[2]!.feedback && !sharesMethod(built[2]!.feedback, feedback, 'score') && 'Feedback';
    if (!stale) return undefined;
    return `The ${stale} was swapped after other parts had been built on the old one. Swap it from the start, in a container of its own: createContainer(config, { modules }).`;
  }
}
