import type { Bind, ServiceIdentifier } from 'inversify';

/** Names a part in the container. It shares its name with the interface that it stands for. */
export type Token<T> = ServiceIdentifier<T>;

/** Registered symbols, so that a plug-in with its own copy of this package names the same parts. */
export function token<T>(name: string): Token<T> {
  return Symbol.for(`mastermind.${name}`);
}

const factories = new Map<Token<unknown>, symbol>();

/** Names a function that gives a new instance of `target` each time. */
export function factoryOf<T>(target: Token<T>): Token<() => T> {
  if (!factories.has(target)) factories.set(target, Symbol('factory'));
  return factories.get(target)!;
}

/**
 * Not `toFactory`: that remembers the first container to resolve it, and would then ignore what
 * a child container rebinds.
 */
export function bindFactory<T>(bind: Bind, target: Token<T>): void {
  bind(factoryOf(target)).toDynamicValue((context) => () => context.get(target));
}
