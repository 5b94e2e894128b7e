import { useRef } from 'preact/hooks';
import { narrowed } from '../../../core/text.js';
import type { Table } from '../../../game/mastermind/view.js';

/** Gives the colour whose key or symbol a key press completes, or -1. A key may have several letters. */
export function usePegKeys(faces: Table['faces']): (key: string) => number {
  const begun = useRef('');
  const spellings = faces.map(({ key, symbol = key }) =>
    [key, symbol].map((text) => text.toLowerCase()),
  );
  return (key) => {
    // Shift and other keys with a name type nothing.
    if ([...key].length > 1) return -1;
    const letter = narrowed(key).toLowerCase();
    const typed = [begun.current + letter, letter].find((text) =>
      spellings.flat().some((spelling) => spelling.startsWith(text)),
    );
    const colour = spellings.findIndex((own) => own.includes(typed ?? ''));
    begun.current = colour < 0 ? (typed ?? '') : '';
    return colour;
  };
}
