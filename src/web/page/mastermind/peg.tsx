import type { JSX } from 'preact';
import { isLight } from '../../../core/shade.js';
import type { Table } from '../../../game/mastermind/view.js';
import type { Code } from '../../../parts/code.js';
import type { Mark } from '../../../parts/feedback/scoring.js';
import type { Colour } from '../../../parts/rules.js';

/** It always carries a letter, symbol or picture, so colour is never the only signal. */
export function PegFace({
  face: { name, key, hex, symbol, image },
}: {
  face: Colour;
}): JSX.Element {
  const style = hex ? { '--shade': hex, '--ink': isLight(hex) ? '#000' : '#fff' } : {};
  return (
    <span class="peg" style={style} role="img" aria-label={name}>
      {image ? <img src={image} alt="" /> : (symbol ?? key)}
    </span>
  );
}

export function Pegs({ code, table }: { code: Code; table: Table }): JSX.Element {
  return (
    <span class="pegs">
      {code.map((index) => (
        <PegFace face={table.faces[index]!} />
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
export function Marks({ marks, table }: { marks: readonly Mark[]; table: Table }): JSX.Element {
  const { markShades, pegs } = table;
  const style = {
    '--exact': markShades.exact ?? '#111',
    '--partial': markShades.partial ?? '#fff',
    '--across': marks.length < pegs ? 1 : pegs > 10 ? 5 : Math.ceil(pegs / 2),
  };
  return (
    <span class="marks" style={style} aria-hidden="true">
      {marks.map((mark) => (
        <span class={`mark ${mark}`} />
      ))}
    </span>
  );
}
