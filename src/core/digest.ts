import { createHash } from 'node:crypto';

/** Six hex digits that tell one value from another. Stored labels hold them. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 6);
}
