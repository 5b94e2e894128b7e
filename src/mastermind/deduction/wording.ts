import type { Wording } from '../../wording/wording.js';
import { type Fact, countOf } from './known.js';

/** Puts facts and reasons into words, with the config's own names for pegs and marks. */
export class DeductionWording {
  constructor(
    private readonly names: readonly string[],
    private readonly noun: string,
    private readonly wording: Wording,
  ) {}

  /** "digit 1", because a bare 1 would be taken for a place. */
  name(colour: number): string {
    const name = this.names[colour]!;
    return this.noun === 'digit' ? this.wording.say('digitNamed', { name }) : name;
  }

  /** A colour that is there twice is "2× Red". */
  list(colours: readonly number[], joint: 'and' | 'or' = 'and'): string {
    const counted = [...new Set(colours)].map((colour) => {
      const count = countOf(colour, colours);
      return count > 1
        ? this.wording.say('pegsOfColour', { count, name: this.name(colour) })
        : this.name(colour);
    });
    return this.wording.list(counted, joint);
  }

  rows(rows: readonly number[]): string {
    return this.wording.say('rowsNamed', { count: rows.length, rows: this.numbers(rows, 'and') });
  }

  places(places: readonly number[]): string {
    return this.wording.say('placesNamed', {
      count: places.length,
      places: this.numbers(places, 'and'),
    });
  }

  facts(facts: readonly Fact[]): string {
    return this.wording.list(this.clauses(facts), 'and');
  }

  /** Facts that can be said together make one clause. */
  clauses(facts: readonly Fact[]): string[] {
    const groups = new Map<string, Fact[]>();
    for (const fact of facts) {
      const isPresence = 'count' in fact && fact.count === Number(fact.kind === 'atLeast');
      const key = isPresence
        ? fact.kind
        : fact.kind === 'notAt'
          ? `not ${fact.colour}`
          : JSON.stringify(fact);
      groups.set(key, [...(groups.get(key) ?? []), fact]);
    }
    return [...groups.values()].map((group) => this.clause(group));
  }

  private clause(group: readonly Fact[]): string {
    const { wording } = this;
    const fact = group[0]!;
    const name = this.name(fact.colour);
    if ('place' in fact) {
      const places = this.numbers(
        group.flatMap((each) => ('place' in each ? [each.place] : [])),
        'or',
      );
      return fact.kind === 'is'
        ? wording.say('factIs', { name, place: fact.place + 1 })
        : wording.say('factNotAt', { name, places });
    }
    const together = { names: this.list(group.map(({ colour }) => colour)), count: group.length };
    if (fact.kind === 'atLeast')
      return fact.count === 1
        ? wording.say('factIn', together)
        : wording.say('factAtLeast', { name, count: fact.count });
    return fact.count === 0
      ? wording.say('factOut', together)
      : wording.say('factAtMost', { name, count: fact.count });
  }

  private numbers(indices: readonly number[], joint: 'and' | 'or'): string {
    return this.wording.list(
      indices.map((index) => String(index + 1)),
      joint,
    );
  }
}
