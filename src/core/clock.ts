import { type Token, token } from './token.js';

/** Milliseconds since 1970. */
export type Clock = () => number;
export const Clock: Token<Clock> = token('Clock');

/** YYYY-MM-DD on the player's calendar. Calendar fields stay right when the clocks change. */
export function localDate(time: number): string {
  const date = new Date(time);
  return `${twoDigits(date.getFullYear())}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** HH:MM on the player's clock. */
export function localTime(time: number): string {
  const date = new Date(time);
  return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

function twoDigits(part: number): string {
  return part < 10 ? `0${part}` : String(part);
}

/** Milliseconds that never step back. `performance` would give the same, but is slow to load. */
export function steadyTime(): number {
  return process.uptime() * 1000;
}
