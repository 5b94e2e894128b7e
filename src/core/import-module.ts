/** Code that runs from kept bytecode cannot call `import()`, so the executable lends it this. */
export function importModule<T>(specifier: string): Promise<T> {
  return import(specifier) as Promise<T>;
}
