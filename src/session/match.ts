import { type Players, type Seats, hasOnePerson, namesOf, seatsFor } from '../config/players.js';
import type { MatchState } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { Outcome } from './edition.js';
import type { Names, SessionView, Tally } from './view.js';

const NO_ROUNDS: Tally = { played: 0, won: 0, lost: 0 };

/** The rounds of one game that were finished since the program started. */
interface Tallies {
  /** In this match, as their breakers fared. */
  readonly breakers: Tally;
  /** In any match, as the one person fared. */
  readonly player: Tally;
  /** The person's rounds from before a resume, which the standing also counts. */
  readonly resumed: Tally;
}

/** Whose turn it is to make the secret, and how the finished rounds went. It never changes. */
export class Match {
  constructor(
    readonly players: Players,
    readonly state: MatchState = { turn: 0, points: [0, 0] },
    private readonly tallies: Tallies = {
      breakers: NO_ROUNDS,
      player: NO_ROUNDS,
      resumed: NO_ROUNDS,
    },
  ) {}

  /** Another match, from nothing or from a save. The person's tally goes on. */
  followedBy(players: Players, state?: MatchState): Match {
    const { player } = this.tallies;
    const [makerWins, breakerWins] = (hasOnePerson(players) && state?.wins) || [0, 0];
    const [won, lost] =
      players.breaker === 'human' ? [breakerWins, makerWins] : [makerWins, breakerWins];
    // Once a round has been finished here, a save may hold that same round.
    const resumed = player.played > 0 ? this.tallies.resumed : { played: won + lost, won, lost };
    return new Match(players, state, { breakers: NO_ROUNDS, player, resumed });
  }

  hasSamePlayers({ maker, breaker, alternate }: Players): boolean {
    const { players } = this;
    return (
      maker === players.maker && breaker === players.breaker && alternate === players.alternate
    );
  }

  get seats(): Seats {
    return seatsFor(this.players, this.state.turn);
  }

  /** Whether there is a score that has to outlast the round. */
  get isUnderWay(): boolean {
    return this.players.alternate && this.state.turn > 0;
  }

  after({ won, gaveUp, points }: Outcome, seats: Seats): Match {
    const { players, state, isSwapped } = this;
    const [first, second] = state.points;
    const hasWon = breakerWins({ won, gaveUp }, seats) !== isSwapped;
    const [makerWins, firstBreakerWins] = this.wins;
    const next: MatchState = {
      turn: state.turn + 1,
      points: isSwapped ? [first, second + points] : [first + points, second],
      wins: [makerWins + Number(!hasWon), firstBreakerWins + Number(hasWon)],
    };
    const { breakers, player, resumed } = this.tallies;
    return new Match(players, next, {
      breakers: add(breakers, won),
      player: hasOnePerson(players)
        ? add(player, hasWon === (players.breaker === 'human'))
        : player,
      resumed,
    });
  }

  namesFor(seats: Seats, wording: Wording): Names {
    const [first, second] = namesOf(seats).map((key) => wording.say(key)) as [string, string];
    return this.isSwapped && !hasOnePerson(seats)
      ? { maker: second, breaker: first }
      : { maker: first, breaker: second };
  }

  view(wording: Wording): Pick<SessionView, 'tally' | 'playerTally' | 'match' | 'standing'> {
    const { players, state } = this;
    const { breakers: tally, player, resumed } = this.tallies;
    const sides = (scores: readonly number[]): { name: string; points: number }[] =>
      namesOf(players).map((key, side) => ({ name: wording.say(key), points: scores[side]! }));
    const inWords = (scores: readonly number[]): string =>
      sides(scores)
        .map(({ name, points }) => `${name}: ${points}`)
        .join(', ');
    const playerTally = hasOnePerson(players) ? player : undefined;
    if (players.alternate)
      return { tally, playerTally, match: sides(state.points), standing: inWords(state.points) };
    const standing = playerTally
      ? wording.say('wonAndLost', {
          played: player.played + resumed.played,
          won: player.won + resumed.won,
          lost: player.lost + resumed.lost,
        })
      : wording.say('roundsWon', { scores: inWords(this.wins) });
    return { tally, playerTally, standing };
  }

  private get wins(): readonly [number, number] {
    return this.state.wins ?? [0, 0];
  }

  private get isSwapped(): boolean {
    return this.players.alternate && this.state.turn % 2 === 1;
  }
}

/** The computer never gives up, so when it is the breaker, whoever gave up was the maker. */
export function breakerWins(
  { won, gaveUp }: Pick<Outcome, 'won' | 'gaveUp'>,
  { breaker }: Seats,
): boolean {
  return won || (gaveUp && breaker === 'computer');
}

function add({ played, won, lost }: Tally, isWin: boolean): Tally {
  return { played: played + 1, won: won + Number(isWin), lost: lost + Number(!isWin) };
}
