import { type Token, token } from './token.js';

/** Milliseconds since 1970. */
export type Clock = () => number;
export const Clock: Token<Clock> = token('Clock');

/** YYYY-MM-DD on the player's calendar. Calendar fields stay right when the clocks change. */
export function localDate(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** Milliseconds that never step back. `performance` would give the same, but is slow to load. */
export function steadyTime(): number {
  return process.uptime() * 1000;
}
