import type { Refusal } from '../protocol.js';

export type Reply<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly error?: string; readonly status: number };

export const GONE = 0;
export const STALE = 409;

export const LOCKED = 401;

/** The page's address holds the key, which the server wants with each request. */
export function withKey(path: string): string {
  return path + location.search;
}

/** With a body it is a POST. A server that does not answer has the status `GONE`. */
export async function call<T>(path: string, body?: object): Promise<Reply<T>> {
  const post = {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(withKey(`/api/${path}`), body && post).catch(() => undefined);
  const value: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && value !== undefined) return { ok: true, value: value as T };
  return {
    ok: false,
    error: (value as Refusal | undefined)?.error,
    status: response?.status ?? GONE,
  };
}
