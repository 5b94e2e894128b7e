// A half-built row. It belongs to the front end until it is submitted, and never changes in place.
import { repeated } from '../../core/lists.js';
import type { Code } from '../../parts/code.js';

export interface Draft {
  readonly slots: readonly (number | null)[];
  /** The slot that the next peg goes into; past the end once the row is full. */
  readonly cursor: number;
}

export function emptyDraft(pegs: number): Draft {
  return { slots: repeated(null, pegs), cursor: 0 };
}

export function codeOfDraft({ slots }: Draft): Code | undefined {
  return slots.includes(null) ? undefined : (slots as Code);
}

export function withPeg(draft: Draft, colour: number): Draft {
  const { cursor } = draft;
  if (cursor >= draft.slots.length) return draft;
  const slots = draft.slots.with(cursor, colour);
  const next = [slots.indexOf(null, cursor), slots.indexOf(null)].find((slot) => slot >= 0);
  return { ...draft, slots, cursor: next ?? slots.length };
}

export function withPegErased(draft: Draft): Draft {
  const { slots, cursor } = draft;
  const slot = (slots[cursor] ?? null) === null ? Math.max(0, cursor - 1) : cursor;
  return { ...draft, slots: slots.with(slot, null), cursor: slot };
}

export function withCursor(draft: Draft, slot: number): Draft {
  return { ...draft, cursor: Math.max(0, Math.min(draft.slots.length - 1, slot)) };
}

export function withRow(draft: Draft, code: Code): Draft {
  return { ...draft, slots: code, cursor: code.length };
}
