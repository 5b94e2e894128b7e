import type { JSX } from 'preact';
import { range } from '../../../core/lists.js';
import { openColours } from '../../../mastermind/game/marks.js';
import type { BoardInfo, Notes } from '../../../mastermind/game/view.js';
import { Button } from '../buttons.js';
import { useWording } from '../context.js';
import { PegFace } from './peg.js';

/** Colours by places. With `onToggle`, a press rules a colour out of a place, or back in. */
export function NotesGrid({
  table,
  notes,
  isOpen,
  onToggle,
}: {
  table: BoardInfo;
  notes: Notes;
  isOpen: boolean;
  onToggle?: (place: number, colour: number) => void;
}): JSX.Element {
  const wording = useWording();
  return (
    <div
      class={`notes ${isOpen ? 'open' : ''}`}
      style={{ '--colours': table.faces.length }}
      role="group"
      aria-label={wording.say('buttonNotes')}
    >
      {range(table.pegs).map((place) => {
        const open = openColours(notes, place, table.faces.length);
        const cells = table.faces.map((face, colour) => {
          const label = wording.say('noteCell', { name: face.name, place: place + 1 });
          const isOut = !open.includes(colour);
          const peg = (
            <PegFace
              face={face}
              note={isOut ? 'crossed' : open.length === 1 ? 'certain' : undefined}
            />
          );
          if (!onToggle) return <span aria-hidden={isOut}>{peg}</span>;
          return (
            <Button
              data-repeats
              aria-label={label}
              aria-pressed={!isOut}
              onClick={() => onToggle(place + 1, colour)}
            >
              {peg}
            </Button>
          );
        });
        return [<b>{place + 1}</b>, ...cells];
      })}
    </div>
  );
}
