import { ContainerModule, type Newable, type ResolutionContext } from 'inversify';
import type { Config, Implementation, Slot } from '../config/config.js';
import {
  NotSoRandomGenerator,
  RandomGenerator,
  SecureGenerator,
  SeededGenerator,
} from '../core/random.js';
import type { Token } from '../core/token.js';
import { FEEDBACKS } from '../mastermind/built-in-feedback.js';
import { ERROR_CHECKERS, ErrorChecker, StandardErrorChecker } from '../mastermind/error-checker.js';
import { Feedback } from '../mastermind/feedback.js';
import { LINES, Line } from '../mastermind/line.js';
import { PEGS, Peg } from '../mastermind/peg.js';
import { Referee } from '../mastermind/referee.js';
import { Rules } from '../mastermind/rules.js';
import type { PlugInContext, PlugIns } from './plug-in.js';

type EarlierParts = (context: ResolutionContext) => Partial<PlugInContext<never>>;

const NOTHING: EarlierParts = () => ({});
const UP_TO_PEG: EarlierParts = (context) => ({ peg: context.get(Peg) });
const UP_TO_LINE: EarlierParts = (context) => ({ ...UP_TO_PEG(context), line: context.get(Line) });
const UP_TO_FEEDBACK: EarlierParts = (context) => ({
  ...UP_TO_LINE(context),
  feedback: context.get(Feedback),
});

/** The five slots of config.yaml. */
export function partsModule(config: Config, plugIns: PlugIns): ContainerModule {
  return new ContainerModule(({ bind }) => {
    /** The first of the built-ins is the default, which a plug-in gets to build on. */
    function bindSlot<T extends object>(
      slot: Slot,
      part: Token<T>,
      builtIns: Record<string, Newable<T>>,
      earlier: EarlierParts,
    ): void {
      const { use, options } = config.implementations[slot];
      const plugIn = plugIns[slot];
      if (!plugIn) return void bind(part).to(builtIns[use]!).inSingletonScope();
      const base: Token<T> = Symbol(`default ${slot}`);
      bind(base).to(Object.values(builtIns)[0]!);
      bind(part)
        .toDynamicValue((context) =>
          plugIn.create({ ...earlier(context), config, options, base: context.get(base) }),
        )
        .inSingletonScope();
    }

    bind(Rules).toConstantValue(config);
    bindSlot<Peg>('peg', Peg, PEGS, NOTHING);
    bindSlot<Line>('line', Line, LINES, UP_TO_PEG);
    bindSlot<Feedback>('feedback', Feedback, FEEDBACKS, UP_TO_LINE);
    bindSlot<ErrorChecker>('errorChecker', ErrorChecker, ERROR_CHECKERS, UP_TO_FEEDBACK);
    bind(RandomGenerator)
      .toDynamicValue(() => {
        const chosen = config.implementations.randomGenerator;
        const context = { config, options: chosen.options, base: new SecureGenerator() };
        return plugIns.randomGenerator?.create(context) ?? builtInGenerator(chosen);
      })
      .inSingletonScope();
    bind(StandardErrorChecker).toSelf();
    bind(Referee).toSelf();
  });
}

function builtInGenerator({ use, options }: Implementation): RandomGenerator {
  if (use === 'seeded') return new SeededGenerator(options.seed as string);
  if (use === 'not-so-random')
    return new NotSoRandomGenerator(options.sequence as number[] | undefined);
  return new SecureGenerator();
}
