export const LEVELS = ['easy', 'normal', 'hard'] as const;
/** Of a puzzle. */
export type Level = (typeof LEVELS)[number];
