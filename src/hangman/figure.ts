import type { Wording } from '../wording/wording.js';

const PART_NAMES = {
  head: 'figureHead',
  body: 'figureBody',
  'left arm': 'figureLeftArm',
  'right arm': 'figureRightArm',
  'left leg': 'figureLeftLeg',
  'right leg': 'figureRightLeg',
  'left hand': 'figureLeftHand',
  'right hand': 'figureRightHand',
  'left foot': 'figureLeftFoot',
  'right foot': 'figureRightFoot',
  eyes: 'figureEyes',
  mouth: 'figureMouth',
} as const;
const PARTS = Object.keys(PART_NAMES) as FigurePart[];
const CLASSIC_PARTS = 6;

export type FigurePart = keyof typeof PART_NAMES;

/** Every miss adds at least one part, and the last miss adds the last. */
export function figureAfter(misses: number, allowed: number): FigurePart[] {
  const whole = Math.max(CLASSIC_PARTS, allowed);
  return PARTS.slice(0, Math.floor((misses * whole) / allowed));
}

export function describeFigure(parts: readonly FigurePart[], wording: Wording): string {
  if (parts.length === 0) return wording.say('gallowsEmpty');
  return wording.say('figureHas', {
    parts: wording.list(parts.map((part) => wording.say(PART_NAMES[part]))),
  });
}
