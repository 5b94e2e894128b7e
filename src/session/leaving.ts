// What the player is asked before a round or a match ends or is put away.
import type { PhraseKey } from '../wording/keys.js';
import type { ActionType } from './actions.js';
import { isUnpaired } from './standing.js';
import type { SessionView } from './view.js';

const WORST_FIRST = [
  'matchWillBeLost',
  'roundWillBeLost',
  'matchWillWait',
  'roundWillWait',
] as const;

export function hasScore({ match, score }: SessionView): boolean {
  return match !== undefined && score.turn > 0;
}

/** For another session, or for quitting. `undefined` if nothing is at stake. */
export function warningOnLeaving(views: readonly SessionView[]): PhraseKey | undefined {
  const stakes = views.map(stakeIn);
  return WORST_FIRST.find((stake) => stakes.includes(stake));
}

/** The sessions that a switch would end. A temporary one ends only another temporary one. */
export function sessionsEndedBySwitch(
  { view, paused }: { view: SessionView; paused?: SessionView },
  toTemporary: boolean = false,
): SessionView[] {
  if (toTemporary) return paused ? [view] : [];
  return paused ? [paused, view] : [view];
}

function stakeIn(view: SessionView): PhraseKey | undefined {
  const isMatchOver = view.ending && !view.actions.includes('endMatch');
  if (hasScore(view) && !isMatchOver) return view.saved ? 'matchWillWait' : 'matchWillBeLost';
  if (view.begun) return view.saved ? 'roundWillWait' : 'roundWillBeLost';
  return undefined;
}

export function warningOnEnding(view: SessionView, action: ActionType): PhraseKey | undefined {
  const { begun, daily, isRepeatDaily, match, ending, phase, isPractice } = view;
  const isAtStake = begun || (match && !ending && phase !== 'secret' && !isPractice);
  if (action === 'endMatch') return isUnpaired(view) ? 'matchWillEndUnpaired' : 'matchWillEnd';
  if (action === 'back' && begun) return 'roundWillBeLost';
  if (action === 'giveup' && daily && !isRepeatDaily) return 'dailyWillEnd';
  return isAtStake && (action === 'new' || action === 'giveup')
    ? 'roundWillCountAsLost'
    : undefined;
}
