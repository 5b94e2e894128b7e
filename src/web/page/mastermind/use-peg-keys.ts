import { useRef } from 'preact/hooks';
import { narrowed } from '../../../core/text.js';
import type { BoardInfo } from '../../../mastermind/game/view.js';
import { folded } from '../../../parts/peg/palette.js';
import { asMeant } from '../../../parts/peg/peg.js';

/** Gives the colour whose key or symbol a key press completes, or -1. A key may have several letters. */
export function usePegKeys(table: BoardInfo): (key: string) => number {
  const begun = useRef('');
  const spellings = table.faces.map(({ key, symbol = key }) =>
    [key, symbol].map((text) => folded(text)),
  );
  return (key) => {
    // Shift and other keys with a name type nothing.
    if ([...key].length > 1) return -1;
    const letter = folded(asMeant(narrowed(key), table));
    const typed = [begun.current + letter, letter].find((text) =>
      spellings.flat().some((spelling) => spelling.startsWith(text)),
    );
    const colour = spellings.findIndex((own) => own.includes(typed ?? ''));
    begun.current = colour < 0 ? (typed ?? '') : '';
    return colour;
  };
}
