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
