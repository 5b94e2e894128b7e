import type { JSX } from 'preact';
import type { FigurePart } from '../../../hangman/figure.js';

const STROKES: Readonly<Record<FigurePart, string>> = {
  head: 'M150 52 a19 19 0 0 0 0 38 a19 19 0 0 0 0 -38',
  body: 'M150 90 V146',
  'left arm': 'M150 102 L126 128',
  'right arm': 'M150 102 L174 128',
  'left leg': 'M150 146 L132 184',
  'right leg': 'M150 146 L168 184',
  'left hand': 'M126 128 a4 4 0 0 0 -6 6 a4 4 0 0 0 6 -6',
  'right hand': 'M174 128 a4 4 0 0 1 6 6 a4 4 0 0 1 -6 -6',
  'left foot': 'M132 184 H120',
  'right foot': 'M168 184 H180',
  eyes: 'M143 66 v2 M157 66 v2',
  mouth: 'M144 80 q6 -4 12 0',
};

export function Figure({ parts }: { parts: readonly FigurePart[] }): JSX.Element {
  return (
    <g class="figure">
      {parts.map((part) => (
        <path key={part} d={STROKES[part]} pathLength={1} />
      ))}
    </g>
  );
}
