// Two guesses are equally good if some relabelling turns one into the other and leaves the
// possible secrets as they are. Only the lowest of each class needs rating, and since ties go to
// the lowest code anyway, the choice is unchanged. Missing a symmetry costs time, never accuracy.
import { range, repeated } from '../../core/lists.js';
import { countCodes } from '../../parts/code.js';
import type { Indices } from './scorer.js';
import type { Position, Space } from './space.js';
import { type Swap, swapsKeeping } from './swaps.js';

export class Symmetry {
  private readonly swaps: readonly Swap[];
  /** Groups of interchangeable colours: the names that their members take, in order of use. */
  private readonly groups: number[][] = [];
  private readonly groupOf: number[];
  /** For each colour, the bit of the colour that must have appeared before it may. */
  private readonly follows: number[];
  private readonly renamed: Int8Array;

  constructor(
    private readonly space: Space,
    { rows, secrets }: Position,
  ) {
    const { pegs, colours, distinct, guessing, scoring, evenSecrets } = space.board;
    this.groupOf = repeated(-1, colours);
    this.follows = repeated(0, colours);
    this.renamed = new Int8Array(colours);
    const trusted =
      scoring !== 'custom' && guessing !== 'custom' && !space.board.sampled && !space.board.listed;
    const guesses = rows.map(({ guess }) => guess);

    // A colour in no possible secret never scores, so any such colour does for any other.
    const alive = trusted && guessing === 'free' ? this.coloursIn(secrets) : -1;
    const dead = alive === -1 ? [] : range(colours).filter((colour) => !(alive & (1 << colour)));
    this.addGroup(dead, !distinct);

    // The rows say nothing of colours that were never played; nor do even rules.
    const even = trusted && evenSecrets;
    const isFresh = (colour: number): boolean =>
      even && !dead.includes(colour) && !guesses.some((guess) => guess.includes(colour));
    this.addGroup(range(colours).filter(isFresh), false);

    // A positional reply changes when places are swapped, so only the empty history survives.
    const swappable = even && (scoring !== 'positions' || rows.length === 0);
    this.swaps = swappable ? swapsKeeping(guesses, pegs, colours) : [];
  }

  /** The lowest of each class among all codes. */
  representatives(): Indices {
    if (this.isTrivial()) return this.space.all;
    const { pegs, colours, distinct } = this.space.board;
    const sharingPrefix = range(pegs).map((place) =>
      countCodes(pegs - place - 1, distinct ? colours - place - 1 : colours, distinct),
    );
    const lowest: number[] = [];
    for (let index = 0; index < this.space.codes.length;) {
      const place = this.firstEarlyColour(index);
      if (place < 0 && !this.swapsLower(index)) lowest.push(index);
      index += place < 0 ? 1 : sharingPrefix[place]!;
    }
    return lowest;
  }

  /** The lowest of each class among `guesses`, which hold whole classes. */
  reduce(guesses: Indices): Indices {
    if (this.isTrivial()) return guesses;
    return guesses.filter((index) => this.firstEarlyColour(index) < 0 && !this.swapsLower(index));
  }

  private isTrivial(): boolean {
    return this.groups.length === 0 && this.swaps.length === 0;
  }

  private coloursIn(secrets: Indices): number {
    const { bytes, pegs } = this.space.codes;
    let colours = 0;
    for (const secret of secrets) {
      for (let place = 0; place < pegs; place++) colours |= 1 << bytes[secret * pegs + place]!;
    }
    return colours;
  }

  /** With `merged`, the first colour can stand for all of the group at once. */
  private addGroup(members: number[], merged: boolean): void {
    if (members.length < 2) return;
    members.forEach((colour, rank) => {
      this.groupOf[colour] = this.groups.length;
      if (rank > 0) this.follows[colour] = 1 << (merged ? colour : members[rank - 1]!);
    });
    this.groups.push(merged ? repeated(members[0]!, members.length) : members);
  }

  /** The first place where a lower colour of the same group would have done, or −1. */
  private firstEarlyColour(index: number): number {
    const { bytes, pegs } = this.space.codes;
    let used = 0;
    for (let place = 0; place < pegs; place++) {
      const colour = bytes[index * pegs + place]!;
      if (this.follows[colour]! & ~used) return place;
      used |= 1 << colour;
    }
    return -1;
  }

  private swapsLower(index: number): boolean {
    for (const swap of this.swaps) if (this.compareImage(index, swap) < 0) return true;
    return false;
  }

  /** Compares the code's image, with its grouped colours renamed as low as they go, to the code. */
  private compareImage(index: number, swap: Swap): number {
    const { bytes, pegs } = this.space.codes;
    let named = 0;
    let usedOfFirst = 0;
    let usedOfSecond = 0;
    for (let place = 0; place < pegs; place++) {
      let colour = swap.colours[bytes[index * pegs + swap.places[place]!]!]!;
      const group = this.groupOf[colour]!;
      if (group >= 0) {
        if (!(named & (1 << colour))) {
          this.renamed[colour] = this.groups[group]![group === 0 ? usedOfFirst++ : usedOfSecond++]!;
          named |= 1 << colour;
        }
        colour = this.renamed[colour]!;
      }
      const difference = colour - bytes[index * pegs + place]!;
      if (difference !== 0) return difference;
    }
    return 0;
  }
}
