import type { JSX } from 'preact';

/** The rope ends at (150, 52), where the Figure begins. */
export function Gallows(): JSX.Element {
  return (
    <g class="gallows">
      <path class="ground" d="M8 226 Q110 214 232 226" />
      <path class="beam" d="M50 220 V20 H160 M50 62 L92 20 M50 190 L24 221 M50 190 L76 219" />
      <path class="rope" d="M150 20 V52" />
    </g>
  );
}
