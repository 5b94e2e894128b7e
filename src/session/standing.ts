// How a session stands, in words, for the terminal and the page alike.
import { LEVEL_NAMES } from '../config/games.js';
import type { Wording } from '../wording/wording.js';
import type { SessionView } from './view.js';

export function isRetry({ isPractice = false, playedOn, daily }: SessionView): boolean {
  return isPractice && !playedOn && !daily;
}

export function describeStanding(
  { daily, number, standing, assisted, puzzle, isPractice, playedOn }: SessionView,
  wording: Wording,
): string[] {
  if (playedOn) return [wording.say('playedOn', { date: playedOn })];
  if (isPractice)
    return [...(daily ? [wording.say('dailyOf', { date: daily })] : []), wording.say('practice')];
  return [
    daily
      ? wording.say('dailyOf', { date: daily })
      : puzzle
        ? wording.say('puzzleOf', { level: wording.say(LEVEL_NAMES[puzzle]) })
        : wording.say('roundNumber', { number }),
    standing,
    ...(assisted ? [wording.say('assisted')] : []),
  ];
}

/** Whether one side of a match has had a turn more than the other. */
export function isUnpaired({ match, score }: SessionView): boolean {
  return match !== undefined && score.turn % 2 === 1;
}
