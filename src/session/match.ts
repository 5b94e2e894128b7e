import { type Players, type Seats, hasOnePerson, namesOf, seatsFor } from '../config/players.js';
import type { MatchState } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { Outcome } from './game-round.js';
import type { Names, SessionView, Tally } from './view.js';

const NO_ROUNDS: Tally = { played: 0, won: 0, lost: 0 };

/** Whose turn it is to make the secret, and how the finished rounds went. It never changes. */
export class Match {
  constructor(
    private readonly players: Players,
    readonly state: MatchState = { turn: 0, points: [0, 0] },
    /** Of this session alone. `state` also has the rounds from before a resume. */
    readonly tally: Tally = NO_ROUNDS,
    /** For the side that broke the first secret. */
    private readonly firstBreaker: Tally = NO_ROUNDS,
  ) {}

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
    return new Match(players, next, add(this.tally, won), add(this.firstBreaker, hasWon));
  }

  namesFor(seats: Seats, wording: Wording): Names {
    const [first, second] = namesOf(seats).map((key) => wording.say(key)) as [string, string];
    return this.isSwapped && !hasOnePerson(seats)
      ? { maker: second, breaker: first }
      : { maker: first, breaker: second };
  }

  view(wording: Wording): Pick<SessionView, 'tally' | 'ownTally' | 'match' | 'standing'> {
    const { players, state, tally, firstBreaker } = this;
    const { played, won, lost } = firstBreaker;
    const sides = (scores: readonly number[]): { name: string; points: number }[] =>
      namesOf(players).map((key, side) => ({ name: wording.say(key), points: scores[side]! }));
    const inWords = (scores: readonly number[]): string =>
      sides(scores)
        .map(({ name, points }) => `${name}: ${points}`)
        .join(', ');
    const personal = players.breaker === 'human' ? firstBreaker : { played, won: lost, lost: won };
    const ownTally = hasOnePerson(players) ? personal : undefined;
    if (players.alternate)
      return { tally, ownTally, match: sides(state.points), standing: inWords(state.points) };
    const person = players.breaker === 'human' ? 1 : 0;
    const { wins } = this;
    const standing = ownTally
      ? wording.say('wonAndLost', {
          played: wins[0] + wins[1],
          won: wins[person],
          lost: wins[1 - person]!,
        })
      : wording.say('roundsWon', { scores: inWords(wins) });
    return { tally, ownTally, standing };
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
