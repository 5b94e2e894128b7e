import { isCount } from '../../core/lists.js';
import type { Result } from '../../core/result.js';
import type { Code, CodeInput } from '../../parts/code.js';
import type { Rules } from '../../parts/rules.js';
import { DONE } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import type { Note } from '../game/marks.js';
import { readSavedPeg, writeSavedPeg } from '../game/saved-code.js';
import type { Notes } from '../game/view.js';
import type { Round } from '../round.js';

/** The colours that the player has crossed out or marked as certain, and whether secrets are counted. */
export class Notepad {
  private held: Notes;

  constructor(
    private readonly round: Round,
    private readonly rules: Rules,
    private readonly emit: (event: GameEvent) => void,
    saved?: unknown,
  ) {
    this.held = readNotes(saved, rules);
  }

  get notes(): Notes {
    return this.held;
  }

  note(note: Note, input: CodeInput): Result<string> {
    const colours = this.round.readPegs(input);
    if (!colours.ok) return colours;
    this.held = withNote(this.held, note, colours.value);
    this.emit('noted');
    return DONE;
  }

  toggleCounting(): Result<string> {
    this.held = { ...this.held, counting: !this.held.counting };
    return DONE;
  }

  toSaved(): unknown {
    const { crossed, certain, counting } = this.held;
    const write = (noted: Code): unknown[] =>
      noted.map((colour) => writeSavedPeg(colour, this.rules));
    return { crossed: write(crossed), certain: write(certain), counting };
  }
}

/** A colour that has the note already loses it. */
function withNote(notes: Notes, note: Note, colours: Code): Notes {
  const without = (noted: readonly number[]): number[] =>
    noted.filter((colour) => !colours.includes(colour));
  const added = [...new Set(colours)].filter((colour) => !notes[note].includes(colour));
  const cleared = { ...notes, crossed: without(notes.crossed), certain: without(notes.certain) };
  return { ...cleared, [note]: [...cleared[note], ...added].sort((a, b) => a - b) };
}

function readNotes(saved: unknown, rules: Rules): Notes {
  const { crossed, certain, counting } = Object(saved) as Partial<Notes>;
  const known = (noted: unknown): number[] =>
    (Array.isArray(noted) ? noted : [])
      .map((peg) => readSavedPeg(peg, rules))
      .filter((colour) => isCount(colour) && colour < rules.colours.length);
  return { crossed: known(crossed), certain: known(certain), counting: counting === true };
}
