import type { CodeList } from '../code-list.js';
import { type Measure, TOLERANCE } from '../measure.js';
import type { Indices, Scorer, Survey } from '../scorer.js';
import { KernelMemory } from './kernel-memory.js';
import type { Kernel } from './load.js';

/** With more, a reply no longer fits a byte. */
export const MAX_KERNEL_PEGS = 15;
/** As in assembly/plan.ts. */
export const MAX_SECRETS_PLANNED = 1024;
const TILE = 64;
/** The most memory for planes. The rest of a longer list is spread anew each time. */
const MAX_PLANE_BYTES = 64 * 1024 * 1024;

/** The classic scoring in WebAssembly SIMD. */
export class KernelScorer implements Scorer {
  readonly tuned: boolean = true;
  readonly pairsPerSecond: number = 2.4e9;
  private readonly memory: KernelMemory<
    'offsets' | 'parts' | 'replies' | 'plan' | 'ready' | 'tiles'
  >;
  private readonly kernel: Kernel;
  private readonly bytes: Uint8Array;

  constructor(codes: CodeList, colours: number) {
    const { pegs, length } = codes;
    const tileBytes = (colours * pegs * (pegs + 1) * TILE) / 2;
    const tiles = Math.min(Math.ceil(length / TILE), Math.floor(MAX_PLANE_BYTES / tileBytes));
    const room = length + TILE;
    this.memory = new KernelMemory(codes, {
      offsets: room * pegs * 4,
      parts: room,
      replies: room,
      // Four words to a node, and at most two nodes to a secret.
      plan: MAX_SECRETS_PLANNED * 32,
      ready: tiles,
      tiles: (tiles + 1) * tileBytes,
    });
    const { kernel, address } = this.memory;
    this.kernel = kernel;
    this.bytes = new Uint8Array(kernel.memory.buffer);
    kernel.setUp(pegs, colours, address.codes, length, address.tiles, tiles, address.ready);
    kernel.setUpChoice(TOLERANCE, address.offsets);
  }

  replies(guess: number, secrets: Indices): number[] {
    const { offsets, replies } = this.memory.address;
    this.aim([guess]);
    this.kernel.reply(this.memory.put(secrets), secrets.length, offsets, replies);
    return secrets.map((_, at) => this.bytes[replies + at]!);
  }

  rate(guesses: Indices, secrets: Indices, measure: Measure): Float64Array {
    const { memory } = this;
    const { offsets, ratings } = memory.address;
    memory.putWeights(measure, secrets.length);
    this.aim(secrets);
    this.kernel.rate(memory.put(guesses), guesses.length, offsets, secrets.length, ratings);
    return memory.ratings;
  }

  survey(secrets: Indices): Survey {
    const { offsets, parts, list } = this.memory.address;
    this.aim(secrets);
    return {
      most: this.kernel.survey(offsets, secrets.length, parts),
      partsOf: (guess) => this.bytes[parts + guess]!,
      select: (least) => this.memory.take(this.kernel.select(parts, least, list)),
    };
  }

  /** `unplayed` has a bit for each colour that nothing so far has told from the others. */
  choose(secrets: Indices, measure: Measure, unplayed: number): number {
    this.memory.putWeights(measure, secrets.length);
    return this.kernel.choose(this.memory.put(secrets), secrets.length, unplayed);
  }

  plan(secrets: Indices, measure: Measure, unplayed: number): number[] {
    const { memory } = this;
    const { plan } = memory.address;
    memory.putWeights(measure, secrets.length);
    return memory.take(this.kernel.plan(memory.put(secrets), secrets.length, unplayed, plan), plan);
  }

  private aim(secrets: Indices): void {
    this.kernel.aim(this.memory.put(secrets), secrets.length, this.memory.address.offsets);
  }
}
