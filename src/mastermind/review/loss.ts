import { sum } from '../../core/lists.js';
import type { Task } from '../../core/task.js';
import type { Code } from '../../parts/code.js';
import { type Feedback, scoreRow } from '../../parts/feedback/feedback.js';
import { MEASURES, type Measure, TOLERANCE } from '../solver/measure.js';
import type { PerfectPlay } from '../solver/perfect-play.js';
import { chooseByMeasure, sampleOf } from '../solver/sampling.js';
import type { Indices } from '../solver/scorer.js';
import type { SecretFinder } from '../solver/secret-finder.js';
import type { Situation } from '../solver/space.js';

const TYPICAL_GUESSES = 40;
const SECRETS_SAMPLED = 2_000;

/** The key of the part that holds the guess itself. No reply is negative. */
export const WIN = -1;

/** What a guess cost: the guesses that it adds to the round on average, against the best move. */
export interface Loss {
  readonly lost: number;
  readonly best: Code;
  readonly isProved: boolean;
  /** Whether `best` is only the best of a sample. */
  readonly sampled: boolean;
}

/** Measures the one quantity that a review rests on. */
export class LossMeter {
  /** The bits that a typical opening tells on this board. */
  private bitsPerGuess?: number;

  constructor(
    private readonly finder: SecretFinder,
    private readonly perfectPlay: PerfectPlay,
    private readonly feedback: Feedback,
  ) {}

  /** The position alone decides between proof and estimate, so a row always gets the same figure. */
  *measure(situation: Situation, guess: Code): Task<Loss> {
    const guessesLeft = guessesToFind(situation.remaining, yield* this.measureBits());
    const proof = yield* this.perfectPlay.compare(situation, guess, guessesLeft);
    if (!proof) return yield* this.estimate(situation, guess);
    return { lost: proof.lost, best: proof.perfectGuess, isProved: true, sampled: false };
  }

  /** Looks one reply ahead, and judges each part that is left by its size. */
  *estimate(situation: Situation, guess: Code): Task<Loss> {
    const { space, position, remaining } = situation;
    const { secrets } = position;
    const bits = yield* this.measureBits();
    const measureFor = ({ length }: Indices): Measure => ({
      weight: (size) => size && size * guessesToFind((size * remaining) / length, bits),
    });
    const { guess: chosen, sampled } = yield* chooseByMeasure(space, position, measureFor);
    const best = chosen === undefined ? guess : space.codes.at(chosen);

    const measure = measureFor(secrets);
    const costOf = (played: Code): number => {
      const parts = [...this.partSizes(situation, played)].filter(([key]) => key !== WIN);
      return sum(parts.map(([, size]) => measure.weight(size))) / secrets.length;
    };
    const least = costOf(best);
    const excess = costOf(guess) - least;
    if (!(excess > TOLERANCE)) return { lost: 0, best: guess, isProved: false, sampled };
    // Scaled so that a guess that tells nothing loses exactly one, as it does in truth.
    const lost = excess / (measure.weight(secrets.length) / secrets.length - least);
    return { lost, best, isProved: false, sampled };
  }

  /** How many of the possible secrets give each reply. */
  partSizes({ space, position }: Situation, guess: Code): Map<number, number> {
    const sizes = new Map<number, number>();
    for (const secret of position.secrets) {
      const { reply, won } = scoreRow(this.feedback, space.codes.at(secret), guess);
      const key = won ? WIN : reply;
      sizes.set(key, (sizes.get(key) ?? 0) + 1);
    }
    return sizes;
  }

  private *measureBits(): Task<number> {
    if (this.bitsPerGuess !== undefined) return this.bitsPerGuess;
    const { space, position } = yield* this.finder.locate([]);
    const secrets = sampleOf(position.secrets, SECRETS_SAMPLED);
    const guesses = sampleOf(position.secrets, TYPICAL_GUESSES);
    const ratings = space.scorer.rate(guesses, secrets, MEASURES.entropy);
    const least = Math.min(...guesses.map((_, at) => ratings[at]!));
    return (this.bitsPerGuess = Math.log2(secrets.length) - least / secrets.length);
  }
}

/**
 * The guesses that it takes on average to find one of so many secrets. The first term is exact if
 * one of them tells the others apart. The second is fitted to the proved totals of several boards.
 */
function guessesToFind(secrets: number, bitsPerGuess: number): number {
  if (secrets <= 2) return 2 - 1 / secrets;
  return 2 - 1 / secrets + Math.log2(1 + (secrets - 2) / 10) / bitsPerGuess;
}
