import type { FigurePart } from '../../hangman/figure.js';

/** Some text, and where it starts from the top of the head. */
export type Stroke = readonly [row: number, column: number, text: string];

const STROKES: Readonly<Record<FigurePart, readonly Stroke[]>> = {
  head: [[0, -2, '(   )']],
  body: [
    [1, 0, '│'],
    [2, 0, '│'],
  ],
  'left arm': [[1, -1, '╱']],
  'right arm': [[1, 1, '╲']],
  'left leg': [[3, -1, '╱']],
  'right leg': [[3, 1, '╲']],
  'left hand': [[2, -2, 'o']],
  'right hand': [[2, 2, 'o']],
  'left foot': [[3, -2, '_']],
  'right foot': [[3, 2, '_']],
  eyes: [
    [0, -1, '°'],
    [0, 1, '°'],
  ],
  mouth: [[0, 0, '_']],
};

export function drawFigure(parts: readonly FigurePart[]): Stroke[] {
  return parts.flatMap((part) => STROKES[part]);
}
