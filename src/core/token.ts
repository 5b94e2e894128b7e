import type { BindToFluentSyntax, ServiceIdentifier } from 'inversify';

/** Names a part in the container. It shares its name with the interface that it stands for. */
export type Token<T> = ServiceIdentifier<T>;

/** Registered symbols, so that a plug-in with its own copy of this package names the same parts. */
export function token<T>(name: string): Token<T> {
  return Symbol.for(`mastermind.${name}`);
}

/**
 * Makes a binding pass on whatever a new, private token gives, and returns that token to be bound.
 *
 * inversify activates a singleton only once, for its container and every child alike. Behind an
 * alias it is still made once, but each container wraps it for itself, and may do so at any time.
 */
export function aliasOf<T>(binding: BindToFluentSyntax<T>): Token<T> {
  const target: Token<T> = Symbol('shared');
  binding.toDynamicValue((context) => context.get(target));
  return target;
}
