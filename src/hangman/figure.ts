const PARTS = [
  'head',
  'body',
  'left arm',
  'right arm',
  'left leg',
  'right leg',
  'left hand',
  'right hand',
  'left foot',
  'right foot',
  'eyes',
  'mouth',
] as const;
const CLASSIC_PARTS = 6;

export type FigurePart = (typeof PARTS)[number];

/** Every miss adds at least one part, and the last miss adds the last. */
export function figureAfter(misses: number, allowed: number): FigurePart[] {
  const whole = Math.max(CLASSIC_PARTS, allowed);
  return PARTS.slice(0, Math.floor((misses * whole) / allowed));
}
