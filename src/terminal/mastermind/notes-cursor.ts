import { hasGrid } from '../../mastermind/game/marks.js';
import type { MastermindView } from '../../mastermind/game/view.js';
import type { Key } from '../keyboard.js';
import type { Cell } from './legend.js';

const MOVES: Readonly<Record<string, readonly [colours: number, places: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** The cursor in the grid of notes. # takes it there, and back to the row. */
export class NotesCursor {
  private at?: Cell & { readonly round: number };

  cellIn({ round, actions }: MastermindView): Cell | undefined {
    return this.at?.round === round && actions.includes('not') ? this.at : undefined;
  }

  /** As `Presenter.steer`. */
  take({ name, text }: Key, view: MastermindView): string | undefined {
    const { table, round } = view;
    const cell = this.cellIn(view);
    const isToggle =
      text === '#' &&
      view.actions.includes('not') &&
      hasGrid(table) &&
      !table.faces.some(({ key }) => key === '#');
    if (!cell && !isToggle) return undefined;
    if (cell && (text === ' ' || name === 'enter'))
      return `/not ${cell.place + 1} ${table.faces[cell.colour]!.key}`;

    const move = MOVES[name];
    const around = (value: number, count: number): number => (value + count) % count;
    if (!cell) this.at = { round, colour: 0, place: 0 };
    else
      this.at = move && {
        round,
        colour: around(cell.colour + move[0], table.faces.length),
        place: around(cell.place + move[1], table.pegs),
      };
    // Any other key leaves the grid, and does what it always does.
    return isToggle || move || name === 'escape' ? '' : undefined;
  }
}
