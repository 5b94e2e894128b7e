import type { CodeList } from '../code-list.js';
import { type Measure, TOLERANCE } from '../measure.js';
import type { Indices, Scorer, Survey } from '../scorer.js';
import { type Kernel, loadKernel } from './load.js';

/** With more, a reply no longer fits a byte. */
export const MAX_KERNEL_PEGS = 15;
/** As in assembly/plan.ts. */
export const MAX_SECRETS_PLANNED = 1024;
const TILE = 64;
const PAGE = 65_536;
/** The most memory for planes. The rest of a longer list is spread anew each time. */
const MAX_PLANE_BYTES = 64 * 1024 * 1024;

type Region =
  | 'codes'
  | 'list'
  | 'offsets'
  | 'weights'
  | 'ratings'
  | 'parts'
  | 'replies'
  | 'plan'
  | 'ready'
  | 'tiles';

/** The classic scoring in WebAssembly SIMD. This class only moves lists in and out. */
export class KernelScorer implements Scorer {
  readonly tuned: boolean = true;
  private readonly kernel: Kernel = loadKernel();
  private readonly address: Readonly<Record<Region, number>>;
  private readonly list: Int32Array;
  private readonly weights: Float64Array;
  private readonly ratings: Float64Array;
  private readonly bytes: Uint8Array;
  private weighed?: Measure;
  private weightsKnown = 0;

  constructor(codes: CodeList, colours: number) {
    const { pegs, length } = codes;
    const tileBytes = (colours * pegs * (pegs + 1) * TILE) / 2;
    const tiles = Math.min(Math.ceil(length / TILE), Math.floor(MAX_PLANE_BYTES / tileBytes));
    const room = length + TILE;
    this.address = this.allocate({
      codes: length * pegs,
      list: room * 4,
      offsets: room * pegs * 4,
      weights: room * 8,
      ratings: room * 8,
      parts: room,
      replies: room,
      // Four words to a node, and at most two nodes to a secret.
      plan: MAX_SECRETS_PLANNED * 32,
      ready: tiles,
      tiles: (tiles + 1) * tileBytes,
    });
    const { buffer } = this.kernel.memory;
    this.bytes = new Uint8Array(buffer);
    this.list = new Int32Array(buffer, this.address.list, room);
    this.weights = new Float64Array(buffer, this.address.weights, room);
    this.ratings = new Float64Array(buffer, this.address.ratings, room);
    this.bytes.set(codes.bytes, this.address.codes);
    this.kernel.setUp(
      pegs,
      colours,
      this.address.codes,
      length,
      this.address.tiles,
      tiles,
      this.address.ready,
    );
    this.kernel.setUpChoice(TOLERANCE, this.address.offsets);
  }

  replies(guess: number, secrets: Indices): number[] {
    const { offsets, replies } = this.address;
    this.aim([guess]);
    this.kernel.reply(this.put(secrets), secrets.length, offsets, replies);
    return secrets.map((_, at) => this.bytes[replies + at]!);
  }

  rate(guesses: Indices, secrets: Indices, measure: Measure): Float64Array {
    const { offsets, ratings } = this.address;
    this.putWeights(measure, secrets.length);
    this.aim(secrets);
    this.kernel.rate(this.put(guesses), guesses.length, offsets, secrets.length, ratings);
    return this.ratings;
  }

  survey(secrets: Indices): Survey {
    const { offsets, parts, list } = this.address;
    this.aim(secrets);
    return {
      most: this.kernel.survey(offsets, secrets.length, parts),
      partsOf: (guess) => this.bytes[parts + guess]!,
      select: (least) => this.take(this.kernel.select(parts, least, list)),
    };
  }

  /** `unplayed` has a bit for each colour that nothing so far has told from the others. */
  choose(secrets: Indices, measure: Measure, unplayed: number): number {
    this.putWeights(measure, secrets.length);
    return this.kernel.choose(this.put(secrets), secrets.length, unplayed);
  }

  plan(secrets: Indices, measure: Measure, unplayed: number): number[] {
    const { plan } = this.address;
    this.putWeights(measure, secrets.length);
    const length = this.kernel.plan(this.put(secrets), secrets.length, unplayed, plan);
    return Array.from(new Int32Array(this.bytes.buffer, plan, length));
  }

  private allocate(sizes: Record<Region, number>): Record<Region, number> {
    const address = { ...sizes };
    let end = this.kernel.freeFrom();
    for (const region of Object.keys(sizes) as Region[]) {
      address[region] = Math.ceil(end / TILE) * TILE;
      end = address[region] + sizes[region];
    }
    this.kernel.memory.grow(Math.ceil(end / PAGE));
    return address;
  }

  private aim(secrets: Indices): void {
    this.kernel.aim(this.put(secrets), secrets.length, this.address.offsets);
  }

  private put(indices: Indices): number {
    for (let at = 0; at < indices.length; at++) this.list[at] = indices[at]!;
    return this.address.list;
  }

  private take(count: number): Indices {
    const indices: number[] = [];
    for (let at = 0; at < count; at++) indices.push(this.list[at]!);
    return indices;
  }

  private putWeights(measure: Measure, largest: number): void {
    this.kernel.setWeights(this.address.weights, measure.largestOnly ?? false);
    if (this.weighed !== measure) this.weightsKnown = 0;
    this.weighed = measure;
    for (; this.weightsKnown <= largest; this.weightsKnown++) {
      this.weights[this.weightsKnown] = measure.weight(this.weightsKnown);
    }
  }
}
