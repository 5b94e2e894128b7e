export const STRATEGIES = [
  'first-consistent',
  'knuth',
  'most-parts',
  'expected-size',
  'entropy',
  'optimal',
] as const;

export type Strategy = (typeof STRATEGIES)[number];
export type Heuristic = Exclude<Strategy, 'optimal'>;
