// The public API, but for the composition root, which hands this list to plug-ins and so cannot be in it.
import type { HangmanRules as HangmanRulesType } from './config/hangman.js';
import type { Players as PlayersType } from './config/players.js';
import type { HangmanView } from './hangman/view.js';
import type { MastermindView } from './mastermind/game/view.js';

export { Config, type Settings } from './config/config.js';
export { type ConfigRequest, loadConfig } from './config/load.js';
export type { Implementation, PartSetting, Slot, SlotSetting } from './config/slots.js';

export type { Result } from './core/result.js';
export type { Token } from './core/token.js';

// CommonJS jest cannot load inversify itself.
export { Container, ContainerModule, inject, injectFromBase, injectable } from 'inversify';

// The five slots, each with its built-ins.
export type { Code, Row } from './parts/code.js';
export { type Colour, type Listed, Rules } from './parts/rules.js';
export { Peg } from './parts/peg/peg.js';
export { ColourPeg, DigitPeg, LetterPeg, SymbolPeg } from './parts/peg/built-ins.js';
export { Line } from './parts/line/line.js';
export { LettersLine, WordsLine } from './parts/line/built-ins.js';
export { type ExtraMark, Feedback } from './parts/feedback/feedback.js';
export {
  CountsFeedback,
  MarksFeedback,
  TallyFeedback,
} from './parts/feedback/counting-feedback.js';
export { ExactOnlyFeedback, TotalOnlyFeedback } from './parts/feedback/number-feedback.js';
export { PositionalFeedback } from './parts/feedback/positional-feedback.js';
export {
  type Counts,
  type Mark,
  packCounts,
  packMarks,
  unpackCounts,
  unpackMarks,
} from './parts/feedback/scoring.js';
export { ErrorChecker } from './parts/error-checker/error-checker.js';
export { StandardErrorChecker } from './parts/error-checker/standard.js';
export { StrictErrorChecker } from './parts/error-checker/built-ins.js';
export { HardErrorChecker } from './parts/error-checker/hard-mode.js';
export { RandomGenerator } from './parts/random-generator/random-generator.js';
export {
  NotSoRandomGenerator,
  SecureGenerator,
  SeededGenerator,
} from './parts/random-generator/built-ins.js';

// The other parts that can be swapped.
export { Clock } from './core/clock.js';
export { Codebreaker, Codemaker } from './mastermind/roles/players.js';
export { WordList } from './hangman/word-list.js';
export { Streams } from './terminal/streams.js';
export { type PlayOptions, Terminal } from './terminal/terminal.js';
export { type AnalysisOptions, Solver, type TypedRow } from './mastermind/solver/solver.js';
export type { Analysis, Bounds, Tree } from './mastermind/solver/analysis/analysis.js';
export type { Strategy } from './config/players.js';
export type { Level } from './store/recorder.js';

// The games and their views.
export type View = MastermindView | HangmanView;
export type { Action, ActionType } from './session/actions.js';
export {
  type Ending,
  type GameEvent,
  type Names,
  type SessionView as SittingView,
  type Tally,
} from './session/view.js';
export { Game } from './mastermind/game/view.js';
export { type GameName } from './store/recorder.js';
export { HangmanGame } from './hangman/view.js';
export { type Phase } from './session/actions.js';
export type { Seats } from './config/players.js';
export type { HangmanView } from './hangman/view.js';
export type { FigurePart } from './hangman/figure.js';
export type { Difficulty } from './config/hangman.js';
export type { WordLanguage } from './config/hangman.js';
export type { CodeView, MastermindView, RowView, Table } from './mastermind/game/view.js';
export type { Notes } from './mastermind/game/view.js';
export type { Remaining } from './mastermind/solver/coach.js';
export type { CodeInput } from './parts/code.js';
export type { RowReview } from './mastermind/review/reviewer.js';
export type { Messages } from './wording/catalogue.js';
export { Wording } from './wording/wording.js';

export {
  type CodebreakerContext,
  type CodemakerContext,
  type ErrorCheckerContext,
  type FeedbackContext,
  type GameContext,
  type LineContext,
  type PegContext,
  type PlugInContext,
  PlugInOptions,
  type RandomGeneratorContext,
} from './plug-ins/context.js';
export { wrapPart } from './plug-ins/module.js';
// Not re-exported, or the declarations would also promise the tokens of the same names.
export type Players = PlayersType;
export type HangmanRules = HangmanRulesType;
export type { Solution } from './mastermind/solver/outside-adviser.js';
