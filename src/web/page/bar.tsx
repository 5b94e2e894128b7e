import type { JSX } from 'preact';

/** One bar of a chart, with its name and figure as text. `share` runs from 0 to 1. */
export function Bar({
  name,
  share,
  figure,
}: {
  name: string;
  share: number;
  figure: string;
}): JSX.Element {
  return (
    <div class="bar">
      <span>{name}</span>
      <span class="track">
        <span class="fill" style={{ width: `${100 * share}%` }} />
      </span>
      <b>{figure}</b>
    </div>
  );
}
