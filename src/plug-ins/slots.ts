import type { Slot } from '../config/slots.js';
import type { Token } from '../core/token.js';
import { Game } from '../mastermind/game/view.js';
import { Codebreaker, Codemaker } from '../mastermind/roles/players.js';
import { Solver } from '../mastermind/solver/solver.js';
import { ErrorChecker } from '../parts/error-checker/error-checker.js';
import { Feedback } from '../parts/feedback/feedback.js';
import { Line } from '../parts/line/line.js';
import { Peg } from '../parts/peg/peg.js';
import { RandomGenerator } from '../parts/random-generator/random-generator.js';

interface SlotWiring {
  readonly token: Token<object>;
  /** The parts that a factory gets, by their names in its context. */
  readonly given: Readonly<Record<string, Token<unknown>>>;
}

const RULE_PARTS = { peg: Peg, line: Line, feedback: Feedback, errorChecker: ErrorChecker };

export const WIRING: Readonly<Record<Slot, SlotWiring>> = {
  peg: { token: Peg, given: {} },
  line: { token: Line, given: { peg: Peg } },
  feedback: { token: Feedback, given: { peg: Peg, line: Line } },
  errorChecker: { token: ErrorChecker, given: { peg: Peg, line: Line, feedback: Feedback } },
  randomGenerator: { token: RandomGenerator, given: {} },
  codemaker: { token: Codemaker, given: { ...RULE_PARTS, randomGenerator: RandomGenerator } },
  codebreaker: { token: Codebreaker, given: { ...RULE_PARTS, solver: Solver } },
  game: { token: Game, given: RULE_PARTS },
};
