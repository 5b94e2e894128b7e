import type { PhraseKey } from '../wording/keys.js';
import type { ActionHandlers, ActionType } from './actions.js';
import type { Match } from './match.js';
import type { SessionRound } from './session-round.js';

/** What a round would offer, but its match or its rules forbid: for each action, the reason. */
export function barredActions(current: SessionRound, match: Match): ActionHandlers {
  const { edition, seats, isPractice } = current;
  const { wording } = edition;
  const isInMatch = match.players.alternate && !isPractice;
  const barred: Partial<Record<ActionType, string>> = {};
  const bar = (reason: PhraseKey, ...types: ActionType[]): void => {
    for (const type of types) barred[type] = wording.say(reason);
  };

  // The breaker cannot take back the maker's points.
  if (isInMatch && seats.breaker === 'human') bar('notInMatch', 'undo', 'redo');
  if (isInMatch && match.isFinal) bar('scoreIsFinal', 'secret', 'undo', 'redo');
  return barred;
}
