import type { JSX } from 'preact';
import { isLight } from '../../../core/shade.js';
import { type Note, hasTiles, noteOf, shadeOfTile } from '../../../mastermind/game/marks.js';
import type { BoardInfo, MastermindView, Notes } from '../../../mastermind/game/view.js';
import type { Code } from '../../../parts/code.js';
import type { ExtraMark } from '../../../parts/feedback/feedback.js';
import type { Mark } from '../../../parts/feedback/scoring.js';
import type { Colour } from '../../../parts/rules.js';
import { withKey } from '../api.js';

/** It always carries a letter, symbol or picture, so colour is never the only signal. */
export function PegFace({
  face: { name, key, hex: own, symbol, image },
  tile,
  note,
}: {
  face: Colour;
  tile?: Tile;
  note?: Note;
}): JSX.Element {
  const hex = tile?.hex ?? own;
  const style = hex ? { '--shade': hex, '--ink': isLight(hex) ? '#000' : '#fff' } : {};
  return (
    <span
      class={`peg ${tile?.mark ?? ''} ${note ?? ''} ${symbol && symbol !== key && !image ? 'picture' : ''} ${[...(symbol ?? key)].length === 2 ? 'pair' : ''}`}
      style={style}
      role="img"
      aria-label={tile ? `${name}: ${tile.label}` : name}
    >
      {image ? <img src={withKey(image)} alt="" /> : (symbol ?? key)}
    </span>
  );
}

/** Where pegs are pictures, the rows that a text names are shown as those, and not by their keys. */
export function withPictures(
  text: string,
  { table, rows, secret, hint, pending, review = [] }: MastermindView,
): string {
  if (!table.faces.every(({ symbol, key }) => symbol && symbol !== key)) return text;
  const named = [...rows, secret, hint, pending, ...review.map(({ best }) => best)];
  const inPictures = (word: string): string =>
    named
      .find((row) => row?.text === word)
      ?.code.map((colour) => table.faces[colour]!.symbol)
      .join('') ?? word;
  return text.replace(/\p{Lu}{2,}/gu, inPictures);
}

interface Tile {
  readonly mark: Mark;
  readonly hex: string;
  readonly label: string;
}

export function tileOf(mark: Mark | undefined, table: BoardInfo): Tile | undefined {
  return mark && hasTiles(table)
    ? { mark, hex: shadeOfTile(mark, table), label: table.feedbackLabels[mark] }
    : undefined;
}

export function Pegs({
  code,
  table,
  marks,
  notes,
}: {
  code: Code;
  table: BoardInfo;
  notes?: Notes;
  marks?: readonly Mark[];
}): JSX.Element {
  return (
    <span class="pegs">
      {code.map((index, place) => (
        <PegFace
          face={table.faces[index]!}
          tile={tileOf(marks?.[place], table)}
          note={notes && noteOf(index, notes)}
        />
      ))}
    </span>
  );
}

export function Blanks({ count, kind }: { count: number; kind: 'hole' | 'cover' }): JSX.Element {
  return (
    <span class="pegs" aria-hidden="true">
      {Array.from({ length: count }, () => (
        <span class={kind}>{kind === 'cover' && '?'}</span>
      ))}
    </span>
  );
}

/** Exact marks are discs and partial ones rings, whatever their shades. */
export function Marks({
  marks,
  table,
}: {
  marks: readonly (Mark | ExtraMark)[];
  table: BoardInfo;
}): JSX.Element {
  const { markShades, pegs } = table;
  const style = {
    '--exact': markShades.exact ?? '#111',
    '--partial': markShades.partial ?? '#fff',
    '--across': marks.length < pegs ? 1 : pegs > 10 ? 5 : Math.ceil(pegs / 2),
  };
  return (
    <span class="marks" style={style} aria-hidden="true">
      {marks.map((mark) =>
        typeof mark === 'string' ? (
          <span class={`mark ${mark}`} />
        ) : (
          <span class="mark extra" style={{ color: mark.hex }}>
            {mark.sign}
          </span>
        ),
      )}
    </span>
  );
}
