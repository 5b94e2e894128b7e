import { inject, injectable } from 'inversify';
import { isCount } from '../../core/lists.js';
import type { Result } from '../../core/result.js';
import type { Code, CodeInput } from '../../parts/code.js';
import { Rules } from '../../parts/rules.js';
import { type ActionHandlers, DONE, type Phase } from '../../session/actions.js';
import type { RoundSetup } from '../../session/game-round.js';
import type { GameEvent } from '../../session/view.js';
import type { Moves } from '../../store/recorder.js';
import { RoundEvents, type RoundFeature } from '../game/round-feature.js';
import { readSavedPeg, writeSavedPeg } from '../game/saved-code.js';
import { type MastermindView, NO_NOTES, type Notes } from '../game/view.js';
import { Round } from '../round.js';

/** Lets the player cross colours out or mark them as certain. */
@injectable()
export class NoteTaking implements RoundFeature {
  notes: Notes = NO_NOTES;

  constructor(
    @inject(Round) private readonly round: Round,
    @inject(RoundEvents) private readonly events: GameEvent[],
    @inject(Rules) private readonly rules: Rules,
  ) {}

  start({ played }: RoundSetup): void {
    this.notes = readNotes(played?.notes, this.rules);
  }

  actions(phase: Phase): ActionHandlers {
    if (phase !== 'guess') return {};
    return {
      cross: ({ input }) => this.note('crossed', input),
      certain: ({ input }) => this.note('certain', input),
    };
  }

  view(): Partial<MastermindView> {
    return { notes: this.notes };
  }

  toMoves(): Partial<Moves> {
    return { notes: writeNotes(this.notes, this.rules) };
  }

  private note(note: 'crossed' | 'certain', input: CodeInput): Result<string> {
    const colours = this.round.readPegs(input);
    if (!colours.ok) return colours;
    this.notes = withNote(this.notes, note, colours.value);
    this.events.push('noted');
    return DONE;
  }
}

/** A colour that has the note already loses it. */
function withNote(notes: Notes, note: 'crossed' | 'certain', colours: Code): Notes {
  const without = (noted: readonly number[]): number[] =>
    noted.filter((colour) => !colours.includes(colour));
  const added = [...new Set(colours)].filter((colour) => !notes[note].includes(colour));
  const cleared = { ...notes, crossed: without(notes.crossed), certain: without(notes.certain) };
  return { ...cleared, [note]: [...cleared[note], ...added].sort((a, b) => a - b) };
}

function writeNotes({ crossed, certain, counting }: Notes, rules: Rules): unknown {
  const write = (noted: Code): unknown[] => noted.map((colour) => writeSavedPeg(colour, rules));
  return { crossed: write(crossed), certain: write(certain), counting };
}

function readNotes(saved: unknown, rules: Rules): Notes {
  const { crossed, certain, counting } = Object(saved) as Partial<Notes>;
  const known = (noted: unknown): number[] =>
    (Array.isArray(noted) ? noted : [])
      .map((peg) => readSavedPeg(peg, rules))
      .filter((colour) => isCount(colour) && colour < rules.colours.length);
  return { crossed: known(crossed), certain: known(certain), counting: counting === true };
}
