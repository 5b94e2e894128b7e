// How a session stands, in words, for the terminal and the page alike.
import { LEVEL_NAMES } from '../config/games.js';
import type { Wording } from '../wording/wording.js';
import type { SessionView } from './view.js';

export function isRetry({ isPractice = false, playedOn }: SessionView): boolean {
  return isPractice && !playedOn;
}

export function describeStanding(
  { daily, number, standing, assisted, puzzle, isPractice, playedOn }: SessionView,
  wording: Wording,
): string[] {
  if (playedOn) return [wording.say('playedOn', { date: playedOn })];
  if (isPractice) return [wording.say('practice')];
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

export function describeMatchResult(
  match: NonNullable<SessionView['match']>,
  wording: Wording,
): string {
  const [best, other] = match.toSorted((a, b) => b.points - a.points);
  return best!.points === other!.points
    ? wording.say('matchDrawn')
    : wording.say('matchWinner', { name: best!.name });
}
