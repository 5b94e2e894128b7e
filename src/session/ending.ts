import { inject, injectable } from 'inversify';
import { hasOnePerson } from '../config/players.js';
import type { RoundFacts } from '../store/recorder.js';
import { Wording } from '../wording/wording.js';
import { GameDefinition } from './game-definition.js';
import { type GameRound, RoundDescriber, RoundFactory } from './game-round.js';
import { breakerWins, type Match } from './match.js';
import { factsOfOrigin, isPractice } from './opening.js';
import type { RoundRecord } from './round-saver.js';
import { describeLabel } from './rules/describe-label.js';
import type { Share } from './opening.js';
import type { Ending } from './view.js';

/** A round, with what its session knows of it. */
export interface SessionRound {
  readonly round: GameRound;
  readonly record: RoundRecord;
  /** The match as it stood when the round began. */
  readonly matchBefore: Match;
}

/** Seeing the day's secret uses up the first try, even with no guess made. */
export function isCounted({ begun, origin }: RoundRecord): boolean {
  return begun || origin.kind === 'daily';
}

/** Tells a round's result from the person's side, or by name where there is not just one person. */
@injectable()
export class Endings {
  constructor(
    @inject(GameDefinition) private readonly game: GameDefinition,
    @inject(RoundFactory) private readonly factory: RoundFactory,
    @inject(RoundDescriber) private readonly describer: RoundDescriber,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  of({ round, record, matchBefore }: SessionRound): Ending | undefined {
    const { describer, wording } = this;
    const { outcome } = round;
    if (!outcome) return undefined;
    const { seats, origin } = record;
    const { won, gaveUp } = outcome;
    const names = matchBefore.namesFor(seats, wording);
    const told = gaveUp ? describer.secretMessage(round) : describer.verdict(round, names);
    if (isPractice(origin))
      return {
        won,
        verdict: told,
        headline: wording.say(won ? 'headlineSolved' : 'headlineUnsolved'),
      };

    const givenUp = wording.say(isCounted(record) ? 'givenUp' : 'givenUpEarly');
    const ending = {
      won,
      verdict: gaveUp ? `${givenUp} ${told}`.trim() : told,
      share:
        origin.kind === 'daily'
          ? this.shareOf(round, {
              ...factsOfOrigin(origin),
              assisted: record.assisted,
              rules: record.label ?? this.factory.label(),
            })
          : undefined,
    };
    if (!isCounted(record)) return { ...ending, headline: wording.say('headlineSkipped') };
    const winner = breakerWins(outcome, seats) ? 'breaker' : 'maker';
    if (!hasOnePerson(seats))
      return { ...ending, headline: wording.say('headlineWinner', { name: names[winner] }) };
    if (seats[winner] !== 'human')
      return { ...ending, result: 'lost', headline: wording.say('headlineLost') };
    const headline = wording.say(winner === 'breaker' ? 'headlineSolved' : 'headlineWon');
    return { ...ending, result: 'won', headline };
  }

  shareOf(
    round: GameRound,
    {
      daily: date,
      retry,
      assisted,
      rules: label,
    }: Pick<RoundFacts, 'daily' | 'retry' | 'assisted' | 'rules'>,
  ): Share {
    const { wording } = this;
    const summary = this.describer.summary(round);
    const caveat = retry ? 'shareRetry' : assisted ? 'shareAssisted' : undefined;
    const score = caveat ? wording.say(caveat, { score: summary.score }) : summary.score;
    const rules = describeLabel(label, wording);
    const heading = `${wording.say(this.game.name)} ${date}: ${score}\n${rules}`;
    return { symbols: `${heading}\n${summary.symbols}`, words: `${heading}\n${summary.words}` };
  }
}
