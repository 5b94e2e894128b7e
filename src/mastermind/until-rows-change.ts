import type { Row } from '../parts/code.js';
import type { Round } from './round.js';

/** Holds a value, such as a hint, that is forgotten as soon as the round's rows change. */
export class UntilRowsChange<T> {
  private held?: { readonly value: T | undefined; readonly rows: readonly Row[] };

  constructor(private readonly round: Round) {}

  get value(): T | undefined {
    return this.held?.rows === this.round.rows ? this.held.value : undefined;
  }

  set value(value: T | undefined) {
    this.held = { value, rows: this.round.rows };
  }
}
