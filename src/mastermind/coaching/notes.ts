import { isCount } from '../../core/count.js';
import type { Result } from '../../core/result.js';
import type { Code } from '../../parts/code.js';
import type { Rules } from '../../parts/rules.js';
import { type ActionHandlers, DONE } from '../../session/actions.js';
import type { GameEvent } from '../../session/view.js';
import { readSavedPeg, writeSavedPeg } from '../game/saved-code.js';
import type { CodeInput, Referee } from '../referee.js';

/** What the player has noted of the colours, by index. The game never checks it. */
export interface Notes {
  readonly crossed: readonly number[];
  readonly certain: readonly number[];
  /** Whether the secrets still possible are counted after each row. */
  readonly counting: boolean;
}

export const NO_NOTES: Notes = { crossed: [], certain: [], counting: false };

/** The actions that change a round's notes. */
export function noteOffers(
  round: { notes: Notes; events: GameEvent[] },
  referee: Referee,
): ActionHandlers {
  const write = (note: 'crossed' | 'certain', input: CodeInput): Result<string> => {
    const colours = referee.readPegs(input);
    if (!colours.ok) return colours;
    round.notes = withNote(round.notes, note, colours.value);
    round.events.push('noted');
    return DONE;
  };
  return {
    cross: ({ input }) => write('crossed', input),
    certain: ({ input }) => write('certain', input),
  };
}

/** A colour that has the note already loses it. */
function withNote(notes: Notes, note: 'crossed' | 'certain', colours: Code): Notes {
  const without = (noted: readonly number[]): number[] =>
    noted.filter((colour) => !colours.includes(colour));
  const added = [...new Set(colours)].filter((colour) => !notes[note].includes(colour));
  const cleared = { ...notes, crossed: without(notes.crossed), certain: without(notes.certain) };
  return { ...cleared, [note]: [...cleared[note], ...added].sort((a, b) => a - b) };
}

export function writeNotes({ crossed, certain, counting }: Notes, rules: Rules): unknown {
  const write = (noted: Code): unknown[] => noted.map((colour) => writeSavedPeg(colour, rules));
  return { crossed: write(crossed), certain: write(certain), counting };
}

export function readNotes(saved: unknown, rules: Rules): Notes {
  const { crossed, certain, counting } = Object(saved) as Partial<Notes>;
  const known = (noted: unknown): number[] =>
    (Array.isArray(noted) ? noted : [])
      .map((peg) => readSavedPeg(peg, rules))
      .filter((colour) => isCount(colour) && colour < rules.colours.length);
  return { crossed: known(crossed), certain: known(certain), counting: counting === true };
}
