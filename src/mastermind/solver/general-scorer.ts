import { range } from '../../core/lists.js';
import type { Code } from '../../parts/code.js';
import type { Feedback } from '../../parts/feedback/feedback.js';
import type { CodeList } from './code-list.js';
import type { Measure } from './measure.js';
import type { Indices, Scorer, Survey } from './scorer.js';

const MAX_CODES_KEPT = 100_000;
/** Each pair is scored once and remembered, if all of them fit 200 MB. */
const MAX_PAIRS_TABLED = 1e8;
/** A pair costs about the square of the pegs. */
const STEPS_PER_SECOND = 2.4e8;
const ONE_EACH: Measure = { weight: (size) => Math.min(size, 1) };

/** Asks the injected Feedback for every pair, and assumes nothing about its replies. */
export class GeneralScorer implements Scorer {
  readonly tuned: boolean = false;
  readonly pairsPerSecond: number;
  private readonly kept: readonly Code[];
  /** The table has a column for each code that can be the secret. */
  private readonly columns?: Int32Array;
  private readonly width: number;
  /** Replies are renumbered 1, 2, 3, … as they turn up, so that they can index an array. */
  private readonly slots = new Map<number, number>();
  private readonly sizes: number[] = [0];
  private readonly table: (Uint16Array | undefined)[] = [];

  constructor(
    private readonly codes: CodeList,
    private readonly feedback: Feedback,
    secrets: Indices,
  ) {
    this.pairsPerSecond = STEPS_PER_SECOND / codes.pegs ** 2;
    this.width = secrets.length;
    if (codes.length * secrets.length <= MAX_PAIRS_TABLED) {
      const columns = (this.columns = new Int32Array(codes.length));
      secrets.forEach((secret, column) => (columns[secret] = column));
    }
    const keeps = codes.length <= MAX_CODES_KEPT;
    this.kept = keeps ? range(codes.length).map((index) => codes.at(index)) : [];
  }

  replies(guess: number, secrets: Indices): number[] {
    const played = this.code(guess);
    return secrets.map((secret) => this.feedback.score(this.code(secret), played));
  }

  rate(guesses: Indices, secrets: Indices, measure: Measure): Float64Array {
    const { sizes, columns } = this;
    const hidden = secrets.map((secret) => this.code(secret));
    const ratings = new Float64Array(guesses.length);
    const used = new Uint32Array(secrets.length);
    guesses.forEach((guess, index) => {
      const played = this.code(guess);
      const known = columns && (this.table[guess] ??= new Uint16Array(this.width));
      let parts = 0;
      for (let at = 0; at < secrets.length; at++) {
        const secret = secrets[at]!;
        if (secret === guess) continue;
        const slot =
          known?.[columns![secret]!] || this.slotOf(this.feedback.score(hidden[at]!, played));
        if (known && slot <= 0xffff) known[columns[secret]!] = slot;
        if (sizes[slot]!++ === 0) used[parts++] = slot;
      }
      let rating = 0;
      for (let part = 0; part < parts; part++) {
        const weight = measure.weight(sizes[used[part]!]!);
        rating = measure.largestOnly ? Math.max(rating, weight) : rating + weight;
        sizes[used[part]!] = 0;
      }
      ratings[index] = rating;
    });
    return ratings;
  }

  survey(secrets: Indices): Survey {
    const all = range(this.codes.length);
    const parts = this.rate(all, secrets, ONE_EACH);
    return {
      most: parts.reduce((most, count) => Math.max(most, count)),
      partsOf: (guess) => parts[guess]!,
      select: (least) => all.filter((guess) => parts[guess]! >= least),
    };
  }

  private code(index: number): Code {
    return this.kept[index] ?? this.codes.at(index);
  }

  private slotOf(reply: number): number {
    let slot = this.slots.get(reply);
    if (slot === undefined) this.slots.set(reply, (slot = this.sizes.push(0) - 1));
    return slot;
  }
}
