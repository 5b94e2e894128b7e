/** 0, 1, … `length` − 1. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

export function repeated<T>(item: T, times: number): T[] {
  return Array<T>(Math.max(0, times)).fill(item);
}

export function omit<T extends object, K extends PropertyKey>(values: T, ...keys: K[]): Omit<T, K> {
  const kept = Object.entries(values).filter(([key]) => !keys.includes(key as K));
  return Object.fromEntries(kept) as Omit<T, K>;
}

export function totalOf(distribution: readonly number[]): number {
  return sum(distribution.map((found, index) => found * (index + 1)));
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

/** The same function, called only once for each argument. */
export function remembering<K, V>(work: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!;
}
