import type { PhraseKey } from '../wording/keys.js';
import type { ActionHandlers, ActionType } from './actions.js';
import type { Match } from './match.js';
import type { SessionRound } from './session-round.js';

/** What a round would offer, but its match or its rules forbid: for each action, the reason. */
export function barredActions(current: SessionRound, match: Match): ActionHandlers {
  const { edition, round, seats, isInMatch } = current;
  const { config, wording } = edition;
  const offered = round.actions();

  const barred: Partial<Record<ActionType, string>> = {};
  const bar = (reason: PhraseKey, ...types: ActionType[]): void => {
    for (const type of types) if (offered[type]) barred[type] = wording.say(reason);
  };
  if (!config.hints) bar('hintsAreOff', 'hint', 'clue', 'count');
  // A person who scores by hand may always take back a wrong reply.
  if (!config.undo && seats.breaker === 'human') bar('undoIsOff', 'undo', 'redo');

  // Help for the breaker would cost the maker points.
  if (isInMatch && seats.breaker === 'human')
    bar('notInMatch', 'undo', 'redo', 'hint', 'clue', 'count');
  if (isInMatch && match.isFinal)
    barred.secret = barred.undo = barred.redo = wording.say('scoreIsFinal');
  return barred;
}
