// What a plug-in's factory is given. Each slot gets the parts that come before it.
import type { Config } from '../config/config.js';
import { type Token, token } from '../core/token.js';
import type { Game } from '../mastermind/game/view.js';
import type { Codebreaker, Codemaker } from '../mastermind/roles/players.js';
import type { Solver } from '../mastermind/solver/solver.js';
import type { ErrorChecker } from '../parts/error-checker/error-checker.js';
import type { Feedback } from '../parts/feedback/feedback.js';
import type { Line } from '../parts/line/line.js';
import type { Peg } from '../parts/peg/peg.js';
import type { RandomGenerator } from '../parts/random-generator/random-generator.js';

interface Given<T> {
  readonly config: Config;
  readonly options: Readonly<Record<string, unknown>>;
  /** The part before this one in the slot, as a plain object to spread or to call. */
  readonly base: T;
}

export type PegContext = Given<Peg>;
export type RandomGeneratorContext = Given<RandomGenerator>;
export type LineContext = Given<Line> & { readonly peg: Peg };
export type FeedbackContext = Given<Feedback> & { readonly peg: Peg; readonly line: Line };

interface Looks {
  readonly peg: Peg;
  readonly line: Line;
  readonly feedback: Feedback;
}

export type ErrorCheckerContext = Given<Required<Pick<ErrorChecker, 'explain'>> & ErrorChecker> &
  Looks;

type RuleParts = Looks & { readonly errorChecker: ErrorChecker };

export type CodemakerContext = Given<Codemaker> &
  RuleParts & { readonly randomGenerator: RandomGenerator };
export type CodebreakerContext = Given<Codebreaker> & RuleParts & { readonly solver: Solver };
export type GameContext = Given<Game> & RuleParts;

/** For a class: the options that stand beside its `use`. */
export type PlugInOptions = Readonly<Record<string, unknown>>;
export const PlugInOptions: Token<PlugInOptions> = token('PlugInOptions');
