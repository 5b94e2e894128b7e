// A half-built row. It belongs to the front end until it is submitted, and never changes in place.
import { range, repeated } from '../../core/lists.js';
import { type Code, sameCode } from '../../parts/code.js';
import type { Wording } from '../../wording/wording.js';
import type { RowView } from './view.js';

export interface Draft {
  readonly slots: readonly (number | null)[];
  /** The slot that the next peg goes into; past the end once the row is full. */
  readonly cursor: number;
  /** The slots whose pegs stay for the next row. */
  readonly held: readonly number[];
  /** The slot that was last filled or held, until the cursor is moved. */
  readonly touched?: number;
  /** The row that the player has been told was played before. */
  readonly warnedOf?: Code;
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
  return { ...draft, slots, cursor: next ?? slots.length, touched: cursor };
}

/** The next or the previous colour in the slot under the cursor. */
export function withColourCycled(draft: Draft, step: 1 | -1, colours: number): Draft {
  const cursor = slotAtCursor(draft);
  const colour = draft.slots[cursor] ?? (step > 0 ? -1 : 0);
  return {
    ...draft,
    cursor,
    touched: cursor,
    slots: draft.slots.with(cursor, (colour + step + colours) % colours),
  };
}

/** The peg under the cursor, or else the last one placed. A held peg was not placed in this row. */
export function withPegErased(draft: Draft): Draft {
  const { slots, cursor, held } = draft;
  const placed = range(slots.length).filter((at) => slots[at] !== null && !held.includes(at));
  const slot =
    (slots[cursor] ?? null) !== null
      ? cursor
      : (placed.findLast((at) => at < cursor) ?? placed.at(-1));
  if (slot === undefined) return draft;
  return {
    slots: draft.slots.with(slot, null),
    cursor: slot,
    held: draft.held.filter((other) => other !== slot),
  };
}

export function withHoldToggled(draft: Draft): Draft {
  const slot = draft.touched ?? filledAtOrBefore(draft);
  const others = draft.held.filter((other) => other !== slot);
  const holds = draft.slots[slot] !== null && others.length === draft.held.length;
  // The cursor leaves a peg that is held, or the next one would replace it.
  const cursor =
    holds && slot === draft.cursor && draft.slots.includes(null)
      ? draft.slots.indexOf(null)
      : draft.cursor;
  return { ...draft, cursor, touched: slot, held: holds ? [...others, slot] : others };
}

export function withCursor(draft: Draft, slot: number): Draft {
  return {
    ...draft,
    touched: undefined,
    cursor: Math.max(0, Math.min(draft.slots.length - 1, slot)),
  };
}

/** A held peg that the row replaces is no longer held. */
export function withRow(draft: Draft, code: Code): Draft {
  const held = draft.held.filter((slot) => draft.slots[slot] === code[slot]);
  return { ...draft, slots: code, cursor: code.length, held, touched: undefined };
}

/** A changed draft, and what the player has to be told of the change. */
export interface Revised {
  readonly draft: Draft;
  readonly remark?: string;
}

export function withHint(before: Draft, hint: Code, wording: Wording): Revised {
  const draft = withRow(before, hint);
  const count = before.held.length - draft.held.length;
  return { draft, remark: count > 0 ? wording.say('hintReplacedHeld', { count }) : undefined };
}

/** A row that was played before gets one warning, and is submitted only the second time. */
export function checkRepeat(draft: Draft, rows: readonly RowView[], wording: Wording): Revised {
  const code = codeOfDraft(draft);
  const played = rows.findIndex((row) => code && sameCode(row.code, code));
  if (played < 0 || sameCode(draft.warnedOf ?? [], code!)) return { draft };
  return {
    draft: { ...draft, warnedOf: code },
    remark: wording.say('rowPlayedBefore', { row: played + 1 }),
  };
}

/** Just after a peg is put down, the cursor has moved on to an empty slot. */
function filledAtOrBefore({ slots, cursor }: Draft): number {
  return (slots[cursor] ?? null) === null ? Math.max(0, cursor - 1) : cursor;
}
