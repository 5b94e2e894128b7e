// A half-built row. It belongs to the front end until it is submitted, and never changes in place.
import { repeated } from '../../core/lists.js';
import type { Code } from '../../parts/code.js';

export interface Draft {
  readonly slots: readonly (number | null)[];
  /** The slot that the next peg goes into; past the end once the row is full. */
  readonly cursor: number;
  /** The slots whose pegs stay for the next row. */
  readonly held: readonly number[];
}

export function emptyDraft(pegs: number): Draft {
  return { slots: repeated(null, pegs), cursor: 0, held: [] };
}

/** Only the held pegs are left. */
export function nextDraft({ slots: played, held }: Draft): Draft {
  const slots = played.map((colour, slot) => (held.includes(slot) ? colour : null));
  return { slots, cursor: slots.includes(null) ? slots.indexOf(null) : slots.length, held };
}

export function codeOfDraft({ slots }: Draft): Code | undefined {
  return slots.includes(null) ? undefined : (slots as Code);
}

/** The slot under the cursor, which past the end of the row is the last. */
export function slotAtCursor({ slots, cursor }: Draft): number {
  return Math.min(cursor, slots.length - 1);
}

export function withPeg(draft: Draft, colour: number): Draft {
  const { cursor, held } = draft;
  if (cursor >= draft.slots.length) return draft;
  const slots = draft.slots.with(cursor, colour);
  const later = slots.findIndex((_, slot) => slot > cursor && !held.includes(slot));
  const next = [later, slots.indexOf(null)].find((slot) => slot >= 0);
  return { ...draft, slots, cursor: next ?? slots.length };
}

/** The next or the previous colour in the slot under the cursor. */
export function withColourCycled(draft: Draft, step: 1 | -1, colours: number): Draft {
  const cursor = slotAtCursor(draft);
  const colour = draft.slots[cursor] ?? (step > 0 ? -1 : 0);
  return { ...draft, cursor, slots: draft.slots.with(cursor, (colour + step + colours) % colours) };
}

export function withPegErased(draft: Draft): Draft {
  const slot = filledAtOrBefore(draft);
  return {
    slots: draft.slots.with(slot, null),
    cursor: slot,
    held: draft.held.filter((other) => other !== slot),
  };
}

export function withHoldToggled(draft: Draft): Draft {
  const slot = filledAtOrBefore(draft);
  const others = draft.held.filter((other) => other !== slot);
  const holds = draft.slots[slot] !== null && others.length === draft.held.length;
  return { ...draft, held: holds ? [...others, slot] : others };
}

export function withCursor(draft: Draft, slot: number): Draft {
  return { ...draft, cursor: Math.max(0, Math.min(draft.slots.length - 1, slot)) };
}

export function withRow(draft: Draft, code: Code): Draft {
  return { ...draft, slots: code, cursor: code.length };
}

/** Just after a peg is put down, the cursor has moved on to an empty slot. */
function filledAtOrBefore({ slots, cursor }: Draft): number {
  return (slots[cursor] ?? null) === null ? Math.max(0, cursor - 1) : cursor;
}
