import { sum } from '../../core/lists.js';
import type { Task } from '../../core/task.js';
import type { Code } from '../../parts/code.js';
import type { Feedback } from '../../parts/feedback/feedback.js';
import { MEASURES, type Measure, TOLERANCE } from './measure.js';
import { costBySize, guessesToFind } from './promise.js';
import { sampleOf } from './sampling.js';
import type { Indices } from './scorer.js';
import type { SecretFinder } from './secret-finder.js';
import type { Situation } from './space.js';
import { splitBy } from './split.js';

const TYPICAL_GUESSES = 40;
const SECRETS_SAMPLED = 2_000;

/** For a position too large to search: looks one reply ahead, and judges each part that is left by its size. */
export class Estimator {
  /** The bits that a typical opening tells on this board. */
  private bitsPerGuess?: number;

  constructor(
    private readonly finder: SecretFinder,
    private readonly feedback: Feedback,
  ) {}

  /** How many guesses the round still takes, on average. */
  *guessesNeeded({ remaining }: Situation): Task<number> {
    return guessesToFind(remaining, yield* this.measureBits());
  }

  /** Rates a guess by what its parts still take, in so many guesses. The secrets may be a sample. */
  *measureFor({ remaining }: Situation, guessesLeft: number): Task<(secrets: Indices) => Measure> {
    const bits = yield* this.measureBits();
    return ({ length }) => ({
      weight: (size) =>
        size &&
        (costBySize((size * remaining) / length, bits, guessesLeft - 1) * length) / remaining,
    });
  }

  /** The guesses that `guess` adds on average, against `best`, if there were no limit. */
  *extraCost(situation: Situation, guess: Code, best: Code): Task<number> {
    const { secrets } = situation.position;
    const measure = (yield* this.measureFor(situation, Infinity))(secrets);
    const costOf = (played: Code): number =>
      sum(
        [...splitBy(this.feedback, situation, played).sizes.values()].map((size) =>
          measure.weight(size),
        ),
      );
    const least = costOf(best);
    const excess = costOf(guess) - least;
    // Scaled so that a guess that tells nothing loses exactly one, as it does in truth.
    return excess > TOLERANCE * secrets.length
      ? excess / (measure.weight(secrets.length) - least)
      : 0;
  }

  *measureBits(): Task<number> {
    if (this.bitsPerGuess !== undefined) return this.bitsPerGuess;
    const { space, position } = yield* this.finder.locate([]);
    const secrets = sampleOf(position.secrets, SECRETS_SAMPLED);
    const guesses = sampleOf(position.secrets, TYPICAL_GUESSES);
    const ratings = space.scorer.rate(guesses, secrets, MEASURES.entropy);
    const least = Math.min(...guesses.map((_, at) => ratings[at]!));
    return (this.bitsPerGuess = Math.log2(secrets.length) - least / secrets.length);
  }
}
