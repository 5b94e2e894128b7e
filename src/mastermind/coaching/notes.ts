import { isCount, range, repeated } from '../../core/lists.js';
import { type Result, fail } from '../../core/result.js';
import { type Code, type CodeInput, sameCode } from '../../parts/code.js';
import type { Rules } from '../../parts/rules.js';
import { type ActionHandlers, DONE } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import { type Fact, isOut, out } from '../deduction/known.js';
import { factsInNotes, openColours } from '../game/marks.js';
import { readSavedPeg, writeSavedPeg } from '../game/saved-code.js';
import type { Notes } from '../game/view.js';
import type { Parts } from '../parts.js';
import type { Round } from '../round.js';

/** What the player has noted of the colours and places, and whether secrets are counted. */
export class Notepad {
  private held: Notes;

  constructor(
    private readonly round: Round,
    private readonly parts: Parts,
    private readonly emit: (event: GameEvent) => void,
    saved?: unknown,
  ) {
    this.held = readNotes(saved, parts.config);
  }

  get notes(): Notes {
    return this.held;
  }

  /** A peg that has the note already loses it. */
  actions(): ActionHandlers {
    const { config, wording } = this.parts;
    return {
      cross: ({ input }) => this.toggle(input, out),
      certain: ({ input }) =>
        this.toggle(input, (colour) => ({ kind: 'atLeast', colour, count: 1 })),
      not: ({ place, input }) =>
        place >= 1 && place <= config.pegs
          ? this.toggle(input, (colour) => ({ kind: 'notAt', colour, place: place - 1 }))
          : fail(wording.say('noSuchPlace', { place })),
    };
  }

  get facts(): Fact[] {
    return factsInNotes(this.held);
  }

  /** `undefined` for a fact that notes cannot hold. */
  holds(fact: Fact): boolean | undefined {
    const { crossed, certain } = this.held;
    if ('count' in fact)
      return isOut(fact)
        ? crossed.includes(fact.colour)
        : isIn(fact)
          ? certain.includes(fact.colour)
          : undefined;
    const open = openColours(this.held, fact.place, this.parts.config.colours.length);
    return fact.kind === 'is' ? sameCode(open, [fact.colour]) : !open.includes(fact.colour);
  }

  enter(facts: readonly Fact[]): void {
    const colours = range(this.parts.config.colours.length);
    for (const fact of facts) {
      if (fact.kind === 'is') {
        this.set({ ...fact, kind: 'notAt' }, false);
        for (const colour of colours)
          if (colour !== fact.colour) this.set({ kind: 'notAt', colour, place: fact.place }, true);
      }
      this.set(
        fact.kind === 'is' || fact.kind === 'atLeast'
          ? { kind: 'atLeast', colour: fact.colour, count: 1 }
          : fact,
        true,
      );
    }
  }

  remove(fact: Fact): void {
    this.set(fact, false);
  }

  toggleCounting(): Result<string> {
    this.held = { ...this.held, counting: !this.held.counting };
    return DONE;
  }

  toSaved(): unknown {
    const { crossed, certain, notAt, counting } = this.held;
    const write = (noted: Code): unknown[] =>
      noted.map((colour) => writeSavedPeg(colour, this.parts.config));
    return { crossed: write(crossed), certain: write(certain), notAt: notAt?.map(write), counting };
  }

  private toggle(input: CodeInput, factOf: (colour: number) => Fact): Result<string> {
    const colours = this.round.readPegs(input);
    if (!colours.ok) return colours;
    for (const fact of [...new Set(colours.value)].map(factOf))
      this.set(fact, !this.facts.some((noted) => JSON.stringify(noted) === JSON.stringify(fact)));
    this.emit('noted');
    return DONE;
  }

  /** A colour is crossed out or certain, and never both. */
  private set(fact: Fact, isOn: boolean): void {
    const { held } = this;
    const changed = (colours: readonly number[], isAmong: boolean): number[] =>
      [
        ...colours.filter((colour) => colour !== fact.colour),
        ...(isAmong ? [fact.colour] : []),
      ].sort((a, b) => a - b);
    const { notAt = repeated([], this.parts.config.pegs) } = held;
    if ('place' in fact)
      this.held = { ...held, notAt: notAt.with(fact.place, changed(notAt[fact.place]!, isOn)) };
    else if (isOut(fact) || isIn(fact))
      this.held = {
        ...held,
        crossed: changed(held.crossed, isOn && isOut(fact)),
        certain: changed(held.certain, isOn && isIn(fact)),
      };
  }
}

function isIn(fact: Fact): boolean {
  return fact.kind === 'atLeast' && fact.count === 1;
}

function readNotes(saved: unknown, rules: Rules): Notes {
  const { crossed, certain, notAt, counting } = Object(saved) as Partial<Notes>;
  const known = (noted: unknown): number[] =>
    (Array.isArray(noted) ? noted : [])
      .map((peg) => readSavedPeg(peg, rules))
      .filter((colour) => isCount(colour) && colour < rules.colours.length);
  return {
    crossed: known(crossed),
    certain: known(certain),
    ...(notAt && { notAt: range(rules.pegs).map((place) => known(notAt[place])) }),
    counting: counting === true,
  };
}
