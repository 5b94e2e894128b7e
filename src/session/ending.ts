import { hasOnePerson } from '../config/players.js';
import type { Wording } from '../wording/wording.js';
import { shareOf } from './daily.js';
import type { GameRound, RoundFactory } from './game-round.js';
import { type Match, breakerWins } from './match.js';
import type { RoundRecord } from './round-saver.js';
import type { Ending } from './view.js';

/** A round on the table, and the match as it stood when the round was dealt. */
export interface DealtRound {
  readonly round: GameRound;
  readonly record: RoundRecord;
  readonly before: Match;
}

/** Seeing the day's secret uses up the first try, even with no guess made. */
export function counts({ record }: DealtRound): boolean {
  return record.begun || record.daily !== undefined;
}

/** For a round from the history, which may have been given up after its last move. */
export async function showToTheEnd(round: GameRound): Promise<void> {
  if (!round.outcome) round.giveUp();
  const { reveal } = round.offers();
  if (typeof reveal === 'function') await reveal({ type: 'reveal', show: true });
}

/** Tells a round's result from the person's side, or by name where there is not just one. */
export function endingOf(
  dealt: DealtRound,
  dealer: RoundFactory,
  wording: Wording,
): Ending | undefined {
  const { round, record, before } = dealt;
  const { outcome } = round;
  if (!outcome) return undefined;
  const { seats } = record;
  const names = before.namesFor(seats, wording);
  const givenUp = [
    wording.say(counts(dealt) ? 'givenUp' : 'givenUpEarly'),
    dealer.disclosure(round),
  ];
  const ending = {
    won: outcome.won,
    verdict: outcome.gaveUp ? givenUp.join(' ').trim() : dealer.verdict(round, names),
    share: record.daily ? shareOf(record, dealer.summary(round), wording) : undefined,
  };
  const winner = breakerWins(outcome, seats) ? 'breaker' : 'maker';
  if (record.opening.isPractice)
    return {
      ...ending,
      verdict: outcome.gaveUp ? givenUp[1]! : ending.verdict,
      headline: wording.say(outcome.won ? 'headlineSolved' : 'headlineUnsolved'),
    };
  if (record.opening.puzzle && outcome.won)
    return {
      ...ending,
      verdict: wording.say('puzzleSolved', { count: outcome.guesses }),
      result: 'won',
      headline: wording.say('headlineSolved'),
    };
  if (!counts(dealt)) return { ...ending, headline: wording.say('headlineSkipped') };
  if (!hasOnePerson(seats))
    return { ...ending, headline: wording.say('headlineWinner', { name: names[winner] }) };
  if (seats[winner] !== 'human')
    return { ...ending, result: 'lost', headline: wording.say('headlineLost') };
  return {
    ...ending,
    result: 'won',
    headline: wording.say(winner === 'breaker' ? 'headlineSolved' : 'headlineWon'),
  };
}
