// Every action, declared once. Its type, its slash command, its line of help and the check of the
// page's requests all come from here. What it does is for a round or the session to offer.
import { type Result, ok } from '../core/result.js';
import type { CodeInput } from '../parts/code.js';
import type { PhraseKey } from '../wording/keys.js';

interface FieldTypes {
  code: CodeInput;
  text: string;
  integer: number;
  flag: boolean;
}
export type FieldType = keyof FieldTypes;

export interface ActionSpec {
  readonly fields?: Readonly<Record<string, FieldType>>;
  /** With this, it is also a slash command. */
  readonly help?: PhraseKey;
  /** How the command's fields are named in the help. */
  readonly usage?: PhraseKey;
  /** Whether the round then sets no record. */
  readonly assists?: boolean;
  /** Whether it can keep the player waiting. */
  readonly slow?: boolean;
  /** Whether the page has a request of its own for it. */
  readonly isNotForPage?: boolean;
}

const SPECS = {
  guess: { fields: { input: 'code' } },
  score: { fields: { input: 'text' } },
  reveal: { fields: { show: 'flag' } },
  /** Lets the computer make one guess. */
  step: { slow: true },
  hint: { help: 'helpHint', assists: true, slow: true },
  word: { help: 'helpWord', usage: 'usageWord', fields: { input: 'text' } },
  clue: { help: 'helpClue', assists: true, slow: true },
  undo: { help: 'helpUndo', assists: true },
  redo: { help: 'helpRedo' },
  cross: { help: 'helpCross', usage: 'usagePegs', fields: { input: 'code' } },
  certain: { help: 'helpCertain', usage: 'usagePegs', fields: { input: 'code' } },
  not: { help: 'helpNot', usage: 'usageNot', fields: { place: 'integer', input: 'code' } },
  count: { help: 'helpCount', assists: true, slow: true },
  review: { help: 'helpReview', slow: true },
  retry: { help: 'helpRetry', usage: 'usageRow', fields: { row: 'integer' } },
  back: { help: 'helpBack' },
  share: { help: 'helpShare' },
  fix: { help: 'helpFix', usage: 'usageFix', fields: { row: 'integer', input: 'text' } },
  secret: { help: 'helpSecret', usage: 'usageSecret', fields: { input: 'code' } },
  custom: { help: 'helpCustom' },
  new: { help: 'helpNew' },
  giveup: { help: 'helpGiveUp' },
  /** Before a round of a match has begun: the score is final, and no longer waits to be resumed. */
  endMatch: {},
  quit: { help: 'helpQuit', isNotForPage: true },
  /** In place of the first `new`. */
  daily: { isNotForPage: true },
} as const satisfies Record<string, ActionSpec>;

export type ActionType = keyof typeof SPECS;
export const ACTIONS: Readonly<Record<ActionType, ActionSpec>> = SPECS;

type FieldsOf<Spec> = Spec extends { fields: infer Fields }
  ? { readonly [Name in keyof Fields]: FieldTypes[Fields[Name] & FieldType] }
  : unknown;
type ActionOf<T extends ActionType> = { readonly type: T } & FieldsOf<(typeof SPECS)[T]>;
export type Action = { [T in ActionType]: ActionOf<T> }[ActionType];

export type Handler<A = Action> = (action: A) => Result<string> | Promise<Result<string>>;

/** What can be done now: for each action, what it does, or why it cannot be done. */
export type ActionHandlers = { readonly [T in ActionType]?: Handler<ActionOf<T>> | string | false };

/** What the game is waiting for. */
export type Phase =
  | 'ready' // `new`, to start the first round
  | 'secret' // a person's secret
  | 'guess' // a person's guess
  | 'computer' // `step`, to let the computer guess
  | 'score' // a person's reply to the computer's guess
  | 'reveal' // whether to show a word that was not found
  | 'over' // `new` or `quit`
  | 'finished';

/** Why an action that is not available is refused, where there is no more to say. */
export const WAITING_FOR: Readonly<Record<Phase, PhraseKey>> = {
  ready: 'notNowReady',
  secret: 'notNowSecret',
  guess: 'notNowGuess',
  computer: 'notNowComputer',
  score: 'notNowScore',
  reveal: 'notNowOver',
  over: 'notNowOver',
  finished: 'notNowFinished',
};

export const DONE: Result<string> = ok('');
