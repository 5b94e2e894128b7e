// Where any code may be played, what a set of secrets costs does not depend on how it was reached.
// Whole sets are stored and compared, so that a hash collision cannot falsify a proof.
import type { Indices } from '../scorer.js';

/** What is known of a set's cost: the cost itself, or a bound that it is not below. */
export interface Knowledge {
  readonly cost: number;
  readonly exact: boolean;
}

const SLOTS = { first: 2 ** 13, most: 2 ** 21, growth: 4 };
const WORDS_PER_SLOT = 8;
/** An entry is these words, then its secrets. */
const [SIZE, DEPTH, COST, EXACT, HEADER] = [0, 1, 2, 3, 4];
const ENDLESS = -1;

/** A hash table in flat arrays, out of the garbage collector's way. It grows, and when full at its largest, it starts again. */
export class Memo {
  // Most searches are small, and each large array that is made brings a full collection nearer.
  private slots = new Int32Array(SLOTS.first);
  private words = new Int32Array(SLOTS.first * WORDS_PER_SLOT);
  private entries = 0;
  private end = 1;

  constructor(private readonly mostSlots: number = SLOTS.most) {}

  get(secrets: Indices, depth: number): Knowledge | undefined {
    const entry = this.slots[this.find(secrets, pack(depth))]!;
    if (entry === 0) return undefined;
    const cost = this.words[entry + COST]!;
    return { cost: cost === ENDLESS ? Infinity : cost, exact: this.words[entry + EXACT] === 1 };
  }

  set(secrets: Indices, depth: number, { cost, exact }: Knowledge): void {
    const isFull =
      this.entries > this.slots.length * 0.7 ||
      this.end + HEADER + secrets.length > this.words.length;
    if (isFull && this.slots.length < this.mostSlots) this.grow();
    else if (isFull) this.clear();
    const slot = this.find(secrets, pack(depth));
    const entry = (this.slots[slot] ||= this.add(secrets, pack(depth)));
    this.words[entry + COST] = pack(cost);
    this.words[entry + EXACT] = Number(exact);
  }

  private grow(): void {
    const { words, end } = this;
    this.slots = new Int32Array(this.slots.length * SLOTS.growth);
    this.words = new Int32Array(words.length * SLOTS.growth);
    this.words.set(words.subarray(0, end));
    for (let entry = 1; entry < end; entry += HEADER + words[entry + SIZE]!) {
      const secrets = words.subarray(entry + HEADER, entry + HEADER + words[entry + SIZE]!);
      this.slots[this.find(Array.from(secrets), words[entry + DEPTH]!)] = entry;
    }
  }

  private clear(): void {
    this.slots.fill(0);
    [this.entries, this.end] = [0, 1];
  }

  private add(secrets: Indices, depth: number): number {
    const entry = this.end;
    this.words[entry + SIZE] = secrets.length;
    this.words[entry + DEPTH] = depth;
    this.words.set(secrets, entry + HEADER);
    this.end += HEADER + secrets.length;
    this.entries++;
    return entry;
  }

  /** The slot that holds the set, or the empty one where it belongs. */
  private find(secrets: Indices, depth: number): number {
    let hash = depth;
    for (const secret of secrets) hash = Math.imul(hash ^ (hash >>> 15) ^ secret, 0x9e3779b1);
    const mask = this.slots.length - 1;
    let slot = (hash >>> 11) & mask;
    while (this.slots[slot] !== 0 && !this.holds(this.slots[slot]!, secrets, depth)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private holds(entry: number, secrets: Indices, depth: number): boolean {
    const { words } = this;
    if (words[entry + SIZE] !== secrets.length || words[entry + DEPTH] !== depth) return false;
    for (let at = 0; at < secrets.length; at++) {
      if (words[entry + HEADER + at] !== secrets[at]) return false;
    }
    return true;
  }
}

function pack(count: number): number {
  return count === Infinity ? ENDLESS : count;
}
