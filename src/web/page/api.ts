import type { Refusal } from '../protocol.js';

export type Reply<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error: string; readonly status: number };

export const GONE = 0;
export const STALE = 409;

/** With a body it is a POST. A server that does not answer has the status `GONE`. */
export async function call<T>(path: string, body?: object): Promise<Reply<T>> {
  const post = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`/api/${path}`, body && post);
    const value: unknown = await response.json();
    return response.ok
      ? { ok: true, value: value as T }
      : { ok: false, error: (value as Refusal).error, status: response.status };
  } catch {
    return {
      ok: false,
      error: 'The game server is gone. Start it again with: mastermind web',
      status: GONE,
    };
  }
}
