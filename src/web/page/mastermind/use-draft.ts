import { useState } from 'preact/hooks';
import type { Code } from '../../../mastermind/code.js';

/** A half-built row. It lives in the page alone until it is submitted. */
export interface Draft {
  readonly slots: readonly (number | undefined)[];
  /** The slot that the next peg goes into; past the end once the row is full. */
  readonly cursor: number;
  /** The row, once it is full. */
  readonly code?: Code;
  readonly put: (colour: number) => void;
  readonly erase: () => void;
  readonly select: (slot: number) => void;
  readonly fill: (code: Code) => void;
}

interface Held extends Pick<Draft, 'slots' | 'cursor'> {
  readonly turn: string;
}

/** It starts empty whenever `turn` changes. */
export function useDraft(pegs: number, turn: string): Draft {
  const empty: Held = { turn, slots: Array<undefined>(pegs).fill(undefined), cursor: 0 };
  const [held, setHeld] = useState(empty);
  const current = (stored: Held): Held =>
    stored.turn === turn && stored.slots.length === pegs ? stored : empty;
  const change = (update: (now: Held) => Partial<Held>): void =>
    setHeld((stored) => ({ ...current(stored), ...update(current(stored)) }));
  const { slots, cursor } = current(held);
  return {
    slots,
    cursor,
    code: slots.includes(undefined) ? undefined : (slots as Code),
    put: (colour) =>
      change((now) => {
        if (now.cursor >= pegs) return {};
        const filled = now.slots.with(now.cursor, colour);
        const next = [filled.indexOf(undefined, now.cursor), filled.indexOf(undefined)];
        return { slots: filled, cursor: next.find((slot) => slot >= 0) ?? pegs };
      }),
    erase: () =>
      change((now) => {
        const slot = now.slots[now.cursor] === undefined ? Math.max(0, now.cursor - 1) : now.cursor;
        return { slots: now.slots.with(slot, undefined), cursor: slot };
      }),
    select: (slot) => change(() => ({ cursor: Math.max(0, Math.min(pegs - 1, slot)) })),
    fill: (code) => change(() => ({ slots: code, cursor: pegs })),
  };
}
