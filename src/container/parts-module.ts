import { type BindToFluentSyntax, ContainerModule } from 'inversify';
import { Config } from '../config/config.js';
import { Language } from '../config/language.js';
import { BUILT_INS, SLOTS, type Slot, builtInOf, stackOf } from '../config/slots.js';
import { type Token, aliasOf } from '../core/token.js';
import { ERROR_CHECKERS } from '../parts/error-checker/built-ins.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { StandardErrorChecker } from '../parts/error-checker/standard.js';
import { FEEDBACKS } from '../parts/feedback/built-ins.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { LINES } from '../parts/line/built-ins.js';
import { Line } from '../parts/line/line.js';
import { PEGS } from '../parts/peg/built-ins.js';
import { Peg } from '../parts/peg/peg.js';
import { GENERATORS } from '../parts/random-generator/built-ins.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { Rules } from '../parts/rules.js';
import { Wording } from '../wording/wording.js';

/** Binds the five parts to the built-ins that config.yaml names. Plug-ins are rebound later. */
export function partsModule(config: Config): ContainerModule {
  const builtInName = (slot: Slot): string => builtInOf(config, slot);
  return new ContainerModule(({ bind }) => {
    const bindPart = <T>(part: Token<T>): BindToFluentSyntax<T> => bind(aliasOf(bind(part)));

    bindPart(Peg).to(PEGS[builtInName('peg')]!).inSingletonScope();
    bindPart(Line).to(LINES[builtInName('line')]!).inSingletonScope();
    bindPart(Feedback).to(FEEDBACKS[builtInName('feedback')]!).inSingletonScope();
    bindPart(ErrorChecker).to(ERROR_CHECKERS[builtInName('errorChecker')]!).inSingletonScope();
    bindPart(RandomGenerator).to(GENERATORS[builtInName('randomGenerator')]!).inSingletonScope();

    // What the parts inject. The strict and the hard checker wrap the standard one.
    bind(StandardErrorChecker).toSelf();
    bind(Config).toConstantValue(config);
    bind(Rules).toConstantValue(config);
    bind(Wording)
      .toResolvedValue((language: Language) => language.wordingFor(config.messages), [Language])
      .inSingletonScope();
    for (const slot of SLOTS) {
      const { options = [] } = BUILT_INS[slot][builtInName(slot)]!;
      const given = stackOf(config.implementations[slot])[0]!.options;
      for (const { token, name } of options) bind(token).toDynamicValue(() => given[name]);
    }
  });
}
