import type { PhraseKey } from '../../wording/keys.js';
import type { Fact } from './known.js';

/** Some facts, and why they hold. */
export interface Reasoning {
  /** Indices, in order. None if it follows from what is known alone. */
  readonly rows: readonly number[];
  readonly facts: readonly Fact[];
  readonly phrase: PhraseKey;
  /** For two rows and a supposition: what the first row would then force, which the second cannot have. */
  readonly bridge?: {
    readonly first: number;
    readonly facts: readonly Fact[];
    readonly second: number;
  };
  /** What the phrase names beside its rows and facts. */
  readonly about?: {
    readonly colours?: readonly number[];
    readonly places?: readonly number[];
    readonly numbers?: Readonly<Record<string, number>>;
    readonly colourLists?: Readonly<Record<string, readonly number[]>>;
  };
}

/** A reasoning, before it is given the rows that it rests on. */
export type Found = Omit<Reasoning, 'rows'>;
