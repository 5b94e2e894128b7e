import type { Newable } from 'inversify';
import { SetupError } from '../core/errors.js';
import type { Result } from '../core/result.js';
import type { Token } from '../core/token.js';

/** A class that config.yaml can name. The schema and the config's comments are written from it. */
export type BuiltIn<T> = Newable<T> & {
  readonly summary: string;
  /** Whether it adds to the part before it in a stack. Any other has to come first. */
  readonly stacks?: boolean;
  /** For a Peg: whether the palette is made of the letters in the lists of `codes`. */
  readonly takesLetters?: boolean;
  readonly options?: readonly BuiltInOption[];
};

/** The first is the slot's default. */
export type BuiltIns<T> = Readonly<Record<string, BuiltIn<T>>>;

/** What `{ use: NAME, option: value }` gives to a built-in. */
export interface BuiltInOption<T = unknown> {
  readonly name: string;
  readonly token: Token<T>;
  /** Is also given `undefined`, when the option is left out. */
  read(given: unknown): Result<T>;
}

/** inversify gives a subclass none of its parent's injections unless it is told to. */
export function checkInjected(part: object, firstArgument: unknown): void {
  if (firstArgument !== undefined) return;
  throw new SetupError(
    `${part.constructor.name} was built without the parts that it needs. Put @injectable() and @injectFromBase() on a subclass of a built-in, and bind it with .to(), not new.`,
  );
}
