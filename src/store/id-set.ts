/** Holds a 52-bit hash of each id. A `Set` of a million ids would take over 100 MB. */
export class IdSet {
  /** An open-addressing table, in which 0 is an empty slot. */
  private slots = new Float64Array(1024);
  private size = 0;

  /** False if the id was there already. */
  add(id: string): boolean {
    if (!insert(this.slots, hashOf(id))) return false;
    if (++this.size > 0.75 * this.slots.length) {
      const larger = new Float64Array(2 * this.slots.length);
      for (const hash of this.slots) if (hash > 0) insert(larger, hash);
      this.slots = larger;
    }
    return true;
  }
}

function insert(slots: Float64Array, hash: number): boolean {
  const mask = slots.length - 1;
  let at = hash & mask;
  for (; slots[at] !== 0; at = (at + 1) & mask) if (slots[at] === hash) return false;
  slots[at] = hash;
  return true;
}

/** Two multiplicative hashes side by side. It is never 0. */
function hashOf(id: string): number {
  let [low, high] = [1, 2];
  for (let at = 0; at < id.length; at++) {
    low = Math.imul(low ^ (low >>> 15) ^ id.charCodeAt(at), 0x9e3779b1);
    high = Math.imul(high ^ (high >>> 13) ^ id.charCodeAt(at), 0x85ebca6b);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}
