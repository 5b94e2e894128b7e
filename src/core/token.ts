import type { ServiceIdentifier } from 'inversify';

/** Names a part in the container. It shares its name with the interface that it stands for. */
export type Token<T> = ServiceIdentifier<T>;

/** Registered symbols, so that a plug-in with its own copy of this package names the same parts. */
export function token<T>(name: string): Token<T> {
  return Symbol.for(`mastermind.${name}`);
}
