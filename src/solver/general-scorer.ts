import { range } from '../core/lists.js';
import type { Code } from '../parts/code.js';
import type { Feedback } from '../parts/feedback/feedback.js';
import type { CodeList } from './code-list.js';
import type { Measure } from './measure.js';
import type { Indices, Scorer, Survey } from './scorer.js';

const MAX_CODES_KEPT = 100_000;
/** Up to here each pair is scored once and remembered, in at most 100 MB. */
const MAX_CODES_TABULATED = 5_040;
const ONE_EACH: Measure = { weight: (size) => Math.min(size, 1) };

/** Asks the injected Feedback for every pair, and assumes nothing about its replies. */
export class GeneralScorer implements Scorer {
  readonly tuned: boolean = false;
  private readonly kept: readonly Code[];
  /** Replies are renumbered 1, 2, 3, … as they turn up, so that they can index an array. */
  private readonly slots = new Map<number, number>();
  private readonly sizes: number[] = [0];
  private readonly table: (Uint32Array | undefined)[] = [];

  constructor(
    private readonly codes: CodeList,
    private readonly feedback: Feedback,
  ) {
    const keeps = codes.length <= MAX_CODES_KEPT;
    this.kept = keeps ? range(codes.length).map((index) => codes.at(index)) : [];
  }

  replies(guess: number, secrets: Indices): number[] {
    const played = this.code(guess);
    return secrets.map((secret) => this.feedback.score(this.code(secret), played));
  }

  rate(guesses: Indices, secrets: Indices, measure: Measure): Float64Array {
    const { sizes } = this;
    const hidden = secrets.map((secret) => this.code(secret));
    const ratings = new Float64Array(guesses.length);
    const used = new Uint32Array(secrets.length);
    guesses.forEach((guess, index) => {
      const played = this.code(guess);
      const known = this.tableRow(guess);
      let parts = 0;
      for (let at = 0; at < secrets.length; at++) {
        const secret = secrets[at]!;
        if (secret === guess) continue;
        const slot = known?.[secret] || this.slotOf(this.feedback.score(hidden[at]!, played));
        if (known) known[secret] = slot;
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

  private tableRow(guess: number): Uint32Array | undefined {
    if (this.codes.length > MAX_CODES_TABULATED) return undefined;
    return (this.table[guess] ??= new Uint32Array(this.codes.length));
  }

  private slotOf(reply: number): number {
    let slot = this.slots.get(reply);
    if (slot === undefined) this.slots.set(reply, (slot = this.sizes.push(0) - 1));
    return slot;
  }
}
