// What the terminal says in the same way for both games.
import { percentage } from '../core/text.js';
import type { GameName, View } from '../game/game.js';
import { fill } from '../mastermind/messages.js';

export function describeMatch({ match }: View): string | undefined {
  return match?.map(({ name, points }) => `${name}: ${points}`).join(', ');
}

/** Who does what, unless it is the usual. */
export function describeSeats({ seats, names, match, game }: View): string[] {
  if (!match && seats.maker === 'computer' && seats.breaker === 'human') return [];
  const maker =
    seats.maker === 'adversary'
      ? `${names.maker}, an adversary that dodges but never lies`
      : names.maker;
  const [making, breaking] =
    game === 'hangman' ? ['Word', 'Guesser'] : ['Codemaker', 'Codebreaker'];
  return [`${making}: ${maker}. ${breaking}: ${names.breaker}.`];
}

export function showStatistics(view: View): string[] {
  const { tally, seats, messages, match } = view;
  const isYours = !match && seats.breaker === 'human';
  return [
    ...(match ? [`Match score. ${describeMatch(view)}. ${matchResult(match)}`] : []),
    fill(messages.statistics, { ...tally, percent: percentage(tally.won, tally.played) }),
    ...(isYours ? [] : ['A round counts as won when the secret was found.']),
  ];
}

function matchResult(match: NonNullable<View['match']>): string {
  const [best, other] = match.toSorted((a, b) => b.points - a.points);
  return best?.points === other?.points ? 'It is a draw.' : `Winner: ${best?.name}.`;
}

export function resumeCommand(game: GameName): string {
  return game === 'hangman' ? 'mastermind hangman --resume' : 'mastermind --resume';
}
