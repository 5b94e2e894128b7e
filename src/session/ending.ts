import { hasOnePerson } from '../config/players.js';
import type { RoundFacts } from '../store/recorder.js';
import type { Edition, GameRound } from './edition.js';
import { type Match, breakerWins } from './match.js';
import { type Share, factsOfOrigin } from './opening.js';
import { describeLabel } from './rules/describe-label.js';
import type { SessionRound } from './session-round.js';
import type { Ending } from './view.js';

/** A round's result from the person's side, or by name where there is not just one person. */
export function endingOf(current: SessionRound): Ending | undefined {
  const { edition, round, seats, origin, matchBefore, isCounted } = current;
  const { describer, wording } = edition;
  const { outcome } = round;
  if (!outcome) return undefined;
  const { won, gaveUp } = outcome;
  const names = matchBefore.namesFor(seats, wording);
  const told = gaveUp ? describer.secretMessage(round) : describer.verdict(round, names);
  const meaning = describer.meaning(round);
  if (current.isPractice)
    return {
      won,
      meaning,
      verdict: told,
      headline: wording.say(won ? 'headlineSolved' : 'headlineUnsolved'),
    };

  const givenUp = wording.say(isCounted ? 'givenUp' : 'givenUpEarly');
  const ending = {
    won,
    meaning,
    verdict: gaveUp ? `${givenUp} ${told}`.trim() : told,
    share:
      origin.kind === 'daily'
        ? shareOf(edition, round, {
            ...factsOfOrigin(origin),
            assisted: current.assisted,
            rules: current.label,
          })
        : undefined,
  };
  if (!isCounted) return { ...ending, headline: wording.say('headlineSkipped') };
  if (current.isInMatch) {
    const points = wording.say('roundPoints', { name: names.maker, count: outcome.points });
    return {
      ...ending,
      headline: points.replace(/\.$/, ''),
      verdict: `${ending.verdict} ${points}`,
    };
  }
  const winner = breakerWins(outcome, seats) ? 'breaker' : 'maker';
  if (!hasOnePerson(seats))
    return { ...ending, headline: wording.say('headlineWinner', { name: names[winner] }) };
  if (seats[winner] !== 'human')
    return { ...ending, result: 'lost', headline: wording.say('headlineLost') };
  const headline = wording.say(winner === 'breaker' ? 'headlineSolved' : 'headlineWon');
  return { ...ending, result: 'won', headline };
}

/** Once a match is over, its result takes the place of the last round's. */
export function endingOfMatch(match: Match, last: SessionRound): Ending {
  const {
    edition: { wording },
    round,
  } = last;
  const { players, state } = match;
  const { standing } = match.view(wording);
  const [first, second] = state.points;
  const lead = players.breaker === 'human' ? second - first : first - second;
  return {
    won: round.outcome!.won,
    result: hasOnePerson(players) && lead !== 0 ? (lead > 0 ? 'won' : 'lost') : undefined,
    headline: match.describeResult(wording),
    meaning: last.edition.describer.meaning(round),
    // A match of so many rounds ends with its last one, whose result has yet to be told.
    verdict: match.isComplete ? endingOf(last)!.verdict : wording.say('matchScore', { standing }),
  };
}

export function shareOf(
  { game, describer, wording }: Edition,
  round: GameRound,
  { daily, assisted, rules }: Pick<RoundFacts, 'daily' | 'assisted' | 'rules'>,
): Share {
  const summary = describer.summary(round);
  const score = assisted ? wording.say('shareAssisted', { score: summary.score }) : summary.score;
  const heading = `${wording.say(game.name)} ${daily}: ${score}\n${describeLabel(rules, game, wording)}`;
  return { symbols: `${heading}\n${summary.symbols}`, words: `${heading}\n${summary.words}` };
}
