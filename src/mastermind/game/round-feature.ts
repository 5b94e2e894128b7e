import type { Task } from '../../core/task.js';
import { type Token, token } from '../../core/token.js';
import type { Row } from '../../parts/code.js';
import type { ActionHandlers, Phase } from '../../session/actions.js';
import type { RoundSetup } from '../../session/game-round.js';
import type { GameEvent } from '../../session/view.js';
import type { Moves } from '../../store/recorder.js';
import type { Round } from '../round.js';
import type { MastermindView } from './view.js';

/** Adds to a round from outside. The container makes a new one for each round. */
export interface RoundFeature {
  /** Called once any saved moves have been played again. */
  start?(setup: RoundSetup): void;
  actions?(phase: Phase): ActionHandlers;
  /** Called after the start, and after each action that succeeds. It may give a remark. */
  afterAction?(): Promise<string | undefined>;
  /** Its fields of the view. */
  view?(): Partial<MastermindView>;
  /** Its fields of the save. */
  toMoves?(): Partial<Moves>;
  /** How well the round was played, out of 100. */
  skill?(): Task<number | undefined>;
}
export const RoundFeature: Token<RoundFeature> = token('RoundFeature');

/** The list to which the features of one round add what has happened. */
export const RoundEvents: Token<GameEvent[]> = token('RoundEvents');

/** Holds a value, such as a hint, that is forgotten as soon as the round's rows change. */
export class UntilRowsChange<T> {
  private held?: { readonly value: T | undefined; readonly rows: readonly Row[] };

  constructor(private readonly round: Round) {}

  get value(): T | undefined {
    return this.held?.rows === this.round.rows ? this.held.value : undefined;
  }

  set value(value: T | undefined) {
    this.held = { value, rows: this.round.rows };
  }
}
