type Method = (...args: unknown[]) => unknown;

const originals = new WeakMap<object, unknown>();

/**
 * Gives an instance its own bound copy of each method, a subclass's included. `{ ...part, describe }`
 * is then a whole part, where spreading an ordinary instance would drop its methods.
 */
export abstract class Spreadable {
  constructor() {
    let owner = Object.getPrototypeOf(this) as object;
    for (; owner !== Spreadable.prototype; owner = Object.getPrototypeOf(owner) as object) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
        if (typeof value !== 'function' || name === 'constructor' || Object.hasOwn(this, name))
          continue;
        Object.assign(this, { [name]: asCopyOf(value, (value as Method).bind(this)) });
      }
    }
  }
}

/** Notes that `copy` does no more than call `original`. */
export function asCopyOf(original: unknown, copy: Method): Method {
  originals.set(copy, originals.get(original as object) ?? original);
  return copy;
}

/** Whether `part` still has that very method of `other`, or a bound copy of it. */
export function sharesMethod<T>(part: T, other: T, name: keyof T): boolean {
  const original = (method: unknown): unknown => originals.get(method as object) ?? method;
  return original(part[name]) === original(other[name]);
}
