// How a plug-in is described where it does not describe itself. One that passes everything through
// is described as its base is, and any other by its file's name.
import type { Slot } from '../config/slots.js';
import type { Codebreaker, Codemaker } from '../mastermind/roles/players.js';
import { behaveAlike, refusalsOf, scoresOf } from '../parts/behaviour.js';
import type { ErrorChecker } from '../parts/error-checker/error-checker.js';
import type { Feedback } from '../parts/feedback/feedback.js';
import type { Peg } from '../parts/peg/peg.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';
import { type Rules, joinLabels } from '../parts/rules.js';

type Members = Record<string, unknown>;

export interface Layered<T> {
  readonly part: T;
  readonly base: T;
  /** The file's name, and a digest of its options. */
  readonly name: string;
  readonly rules: Rules;
  readonly given: Partial<{ feedback: Feedback }>;
  /** Whether every answer so far was the one that the base had just given. */
  readonly hasPassedAllThrough: () => boolean;
}

/** Left out of `base`, because spreading it would claim them for a part that behaves differently. */
export const SELF_DESCRIPTIONS: readonly string[] = ['rulesLabel', 'isFair', 'strategyName'];

function labelled<T extends Pick<Feedback, 'rulesLabel'>>(
  { part, base, name }: Layered<T>,
  observe: (part: T) => Iterable<unknown>,
): () => string {
  return () => joinLabels(base.rulesLabel?.(), !behaveAlike(observe(part), observe(base)) && name);
}

/** Wording counts too, because the first release named every plug-in, and dailies follow the name. */
function* repliesOf(feedback: Feedback, rules: Rules): Iterable<unknown> {
  const seen = new Set<number>();
  yield feedback.explain();
  for (const reply of scoresOf(feedback, rules)) {
    yield reply;
    if (!seen.has(reply))
      yield JSON.stringify([
        feedback.describe(reply),
        feedback.write(reply),
        feedback.marks?.(reply),
      ]);
    seen.add(reply);
  }
}

const fairness = ({ base, hasPassedAllThrough }: Layered<Pick<Codemaker, 'isFair'>>): Members => ({
  isFair: () => hasPassedAllThrough() && (base.isFair?.() ?? false),
});

export const DEFAULT_MEMBERS: Readonly<
  Partial<Record<Slot, (layered: Layered<never>) => Members>>
> = {
  peg: ({ base }: Layered<Peg>) => ({ countedAs: base.countedAs }),
  feedback: (layered: Layered<Feedback>) => ({
    replyShape: layered.part.marks && layered.base.replyShape,
    rulesLabel: labelled(layered, (part) => repliesOf(part, layered.rules)),
  }),
  errorChecker: (layered: Layered<ErrorChecker>) => ({
    explain: () => layered.base.explain?.() ?? '',
    rulesLabel: labelled(layered, (part) =>
      refusalsOf(part, layered.given.feedback!, layered.rules),
    ),
  }),
  randomGenerator: (layered: Layered<RandomGenerator>) => ({
    ...fairness(layered),
    nextSecret: () => layered.base.nextSecret?.(),
  }),
  codemaker: fairness,
  codebreaker: ({ base, name, hasPassedAllThrough }: Layered<Codebreaker>) => ({
    strategyName: () => (hasPassedAllThrough() && base.strategyName?.()) || name,
  }),
};
