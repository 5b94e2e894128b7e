// The public API, but for the composition root, which hands this list to plug-ins and so cannot be in it.
export { Config, type Settings } from './config/config.js';
export { type ConfigRequest, loadConfig } from './config/load.js';
export type { Result } from './core/result.js';
// CommonJS jest cannot load inversify itself.
export {
  Container,
  ContainerModule,
  decorate,
  inject,
  injectFromBase,
  injectFromHierarchy,
  injectable,
  multiInject,
  named,
  optional,
  postConstruct,
  preDestroy,
  tagged,
  unmanaged,
} from 'inversify';

// The five slots, each with its built-ins.
export type { Code, Row } from './parts/code.js';
export { type Colour, Rules } from './parts/rules.js';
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
export { Terminal } from './terminal/terminal.js';
export { Solver } from './mastermind/solver/solver.js';

// The games.
export type { Action } from './session/actions.js';
export { Game, type MastermindView } from './mastermind/game/view.js';
export { HangmanGame, type HangmanView } from './hangman/view.js';

// For plug-ins.
export { Wording } from './wording/wording.js';

export {
  type CodebreakerContext,
  type CodemakerContext,
  type ErrorCheckerContext,
  type FeedbackContext,
  type GameContext,
  type LineContext,
  type PegContext,
  PlugInOptions,
  type RandomGeneratorContext,
} from './plug-ins/context.js';
export { wrapPart } from './plug-ins/wrap-part.js';

// The types that the signatures above name.
export type { FullSettings } from './config/config.js';
export type { GameName, Level } from './config/games.js';
export type { Seats, Strategy } from './config/players.js';
export type { Token } from './core/token.js';
export type { FigurePart } from './hangman/figure.js';
export type { KnownLetters } from './hangman/known-letters.js';
export type {
  BoardInfo,
  CodeView,
  Notes,
  ReplyForm,
  RowView,
  SolutionStep,
} from './mastermind/game/view.js';
export type { GuessReview, RowReview, Verdict } from './mastermind/review/row-review.js';
export type {
  Analysis,
  AnalysisRequest,
  Bounds,
  Tree,
} from './mastermind/solver/analysis/analysis.js';
export type { Remaining } from './mastermind/solver/coach.js';
export type { Solution } from './mastermind/solver/outside-adviser.js';
export type { AnalysisOptions, TypedRow } from './mastermind/solver/solver.js';
export type { BuiltInOption } from './parts/built-in.js';
export type { CodeInput } from './parts/code.js';
export type { Palette } from './parts/peg/built-ins.js';
export type { Listed } from './parts/rules.js';
export type { ActionType, Phase } from './session/actions.js';
export type { Share } from './session/opening.js';
export type {
  Ending,
  GameEvent,
  GameView,
  Names,
  Session,
  SessionView,
  Tally,
} from './session/view.js';
export type { MatchState } from './store/recorder.js';
export type { ColourDepth } from './terminal/streams.js';
export type { PlayOptions } from './terminal/terminal.js';
export type { Catalogue, Phrase, Phrases } from './wording/catalogue.js';
export type { PhraseKey } from './wording/keys.js';
