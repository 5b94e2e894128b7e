import { ContainerModule } from 'inversify';
import type { Config } from '../config/config.js';
import { type Slot, builtInOf } from '../config/slots.js';
import { ERROR_CHECKERS, StandardErrorChecker } from '../parts/error-checker/built-ins.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { FEEDBACKS } from '../parts/feedback/built-ins.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { LINES } from '../parts/line/built-ins.js';
import { Line } from '../parts/line/line.js';
import { PEGS } from '../parts/peg/built-ins.js';
import { Peg } from '../parts/peg/peg.js';
import { GENERATORS } from '../parts/random-generator/built-ins.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';

/** The five slots of config.yaml. */
export function partsModule(config: Config): ContainerModule {
  const use = (slot: Slot): string => builtInOf(config, slot);
  return new ContainerModule(({ bind }) => {
    bind(Peg).to(PEGS[use('peg')]!).inSingletonScope();
    bind(Line).to(LINES[use('line')]!).inSingletonScope();
    bind(Feedback).to(FEEDBACKS[use('feedback')]!).inSingletonScope();
    bind(ErrorChecker).to(ERROR_CHECKERS[use('errorChecker')]!).inSingletonScope();
    bind(RandomGenerator).to(GENERATORS[use('randomGenerator')]!).inSingletonScope();
    // What the strict ErrorChecker adds to.
    bind(StandardErrorChecker).toSelf();
  });
}
