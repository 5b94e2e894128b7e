import { range, repeated } from '../../../core/lists.js';
import type { Code } from '../../../parts/code.js';
import type { CodeList } from '../code-list.js';
import type { Measure } from '../measure.js';
import type { Indices, Scorer, Survey } from '../scorer.js';
import { KernelMemory } from './kernel-memory.js';

type Score = (secret: Code, guess: Code) => number;

/** With more, a positional reply no longer fits two bytes. */
const MAX_PEGS = 10;
const BLOCK = 64;
const MAX_STRIP_BYTES = 160 * 1024 * 1024;
const MAX_ROW_BYTES = 8 * 1024 * 1024;

/** In WebAssembly SIMD, any scoring whose reply is a sum of what each colour adds. */
export class SumScorer implements Scorer {
  readonly tuned: boolean = true;
  readonly pairsPerSecond: number = 4e8;
  private readonly memory: KernelMemory<
    | 'secrets'
    | 'parts'
    | 'addends'
    | 'stripIndex'
    | 'rowIndex'
    | 'hand'
    | 'blocks'
    | 'tally'
    | 'strips'
  >;
  private readonly parts: Uint16Array;

  /** `undefined` if the strips would take too much memory. */
  static of(codes: CodeList, colours: number, score: Score): SumScorer | undefined {
    const { pegs, length } = codes;
    if (pegs > MAX_PEGS) return undefined;
    const isWide = score(repeated(0, pegs), repeated(0, pegs)) >= 0xff;
    const stripBytes = Math.ceil((length * (isWide ? 2 : 1)) / BLOCK) * BLOCK;
    const fits = (strips: number): boolean => strips * stripBytes <= MAX_STRIP_BYTES;
    const strips = fits(colours << pegs) ? colours << pegs : countStrips(codes);
    return fits(strips)
      ? new SumScorer(codes, colours, score, isWide, stripBytes, strips)
      : undefined;
  }

  private constructor(
    codes: CodeList,
    colours: number,
    score: Score,
    isWide: boolean,
    stripBytes: number,
    strips: number,
  ) {
    const { pegs, length } = codes;
    const rows = Math.min(length, Math.floor(MAX_ROW_BYTES / stripBytes));
    this.memory = new KernelMemory(codes, {
      secrets: length * 4,
      parts: (length + BLOCK) * 2,
      addends: 2 << (2 * pegs),
      stripIndex: (colours << pegs) * 4,
      rowIndex: length * 4,
      hand: length * (pegs + 1) * 4,
      blocks: length * BLOCK,
      tally: 0x10000 * 4,
      strips: (1 + strips + rows) * stripBytes,
    });
    const { kernel, address: at } = this.memory;
    this.parts = new Uint16Array(kernel.memory.buffer, at.parts, length);
    new Uint16Array(kernel.memory.buffer, at.addends).set(addendsOf(score, pegs));
    kernel.setUpAddends(
      pegs,
      at.codes,
      length,
      at.addends,
      isWide,
      at.stripIndex,
      at.rowIndex,
      at.hand,
      at.strips,
      stripBytes,
      rows,
    );
    kernel.setUpParts(at.blocks, at.tally);
  }

  replies(guess: number, secrets: Indices): number[] {
    const { memory } = this;
    memory.kernel.replyTo(guess, memory.put(secrets), secrets.length, memory.address.list);
    return memory.take(secrets.length);
  }

  rate(guesses: Indices, secrets: Indices, measure: Measure): Float64Array {
    const { memory } = this;
    const { address } = memory;
    memory.putWeights(measure, secrets.length);
    memory.kernel.rateSums(
      memory.put(guesses),
      guesses.length,
      memory.put(secrets, address.secrets),
      secrets.length,
      address.ratings,
    );
    return memory.ratings;
  }

  survey(secrets: Indices): Survey {
    const { memory } = this;
    const { kernel, address } = memory;
    return {
      most: kernel.surveySums(memory.put(secrets), secrets.length, address.parts),
      partsOf: (guess) => this.parts[guess]!,
      select: (least) => memory.take(kernel.selectSums(address.parts, least, address.list)),
    };
  }
}

/** What one colour adds, for each set of places in the secret and each in the guess. */
function addendsOf(score: Score, pegs: number): number[] {
  const codesWith = (filler: number): Code[] =>
    range(1 << pegs).map((places) =>
      range(pegs).map((place) => (places & (1 << place) ? 0 : filler)),
    );
  const guesses = codesWith(2);
  return codesWith(1).flatMap((secret) => guesses.map((guess) => score(secret, guess)));
}

/** A list of words has far fewer than a whole board. */
function countStrips({ pegs, bytes }: CodeList): number {
  const seen = new Set<number>();
  for (let start = 0; start < bytes.length; start += pegs) {
    for (let place = 0; place < pegs; place++) {
      let strip = bytes[start + place]! << pegs;
      for (let other = 0; other < pegs; other++)
        if (bytes[start + other] === bytes[start + place]) strip |= 1 << other;
      seen.add(strip);
    }
  }
  return seen.size;
}
