import type { CodeList } from '../code-list.js';
import type { Measure } from '../measure.js';
import type { Indices } from '../scorer.js';
import { type Kernel, loadKernel } from './load.js';

const ALIGNMENT = 64;
const PAGE = 65_536;

/** A kernel with its memory laid out. It moves lists and weights in and out. */
export class KernelMemory<Region extends string> {
  readonly kernel: Kernel = loadKernel();
  readonly address: Readonly<Record<Region | 'codes' | 'list' | 'weights' | 'ratings', number>>;
  readonly ratings: Float64Array;
  private readonly words: Int32Array;
  private readonly weights: Float64Array;
  private weighed?: Measure;
  private weightsKnown = 0;

  /** The sizes are in bytes. What is never written takes no real memory. */
  constructor(codes: CodeList, own: Record<Region, number>) {
    const room = codes.length + ALIGNMENT;
    const sizes = {
      codes: codes.bytes.length,
      list: room * 4,
      weights: room * 8,
      ratings: room * 8,
      ...own,
    };
    let end = this.kernel.freeFrom();
    const starts = Object.entries<number>(sizes).map(([region, size]) => {
      const start = Math.ceil(end / ALIGNMENT) * ALIGNMENT;
      end = start + size;
      return [region, start];
    });
    this.address = Object.fromEntries(starts) as typeof this.address;
    this.kernel.memory.grow(Math.ceil(end / PAGE));
    const { buffer } = this.kernel.memory;
    this.words = new Int32Array(buffer);
    this.weights = new Float64Array(buffer, this.address.weights, room);
    this.ratings = new Float64Array(buffer, this.address.ratings, room);
    new Uint8Array(buffer).set(codes.bytes, this.address.codes);
  }

  put(indices: Indices, address: number = this.address.list): number {
    for (let at = 0; at < indices.length; at++) this.words[(address >> 2) + at] = indices[at]!;
    return address;
  }

  take(count: number, address: number = this.address.list): number[] {
    const taken: number[] = [];
    for (let at = 0; at < count; at++) taken.push(this.words[(address >> 2) + at]!);
    return taken;
  }

  putWeights(measure: Measure, largest: number): void {
    this.kernel.setWeights(this.address.weights, measure.largestOnly ?? false);
    if (this.weighed !== measure) this.weightsKnown = 0;
    this.weighed = measure;
    for (; this.weightsKnown <= largest; this.weightsKnown++) {
      this.weights[this.weightsKnown] = measure.weight(this.weightsKnown);
    }
  }
}
