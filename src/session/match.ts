import type { GameName } from '../config/games.js';
import { type Players, type Seats, hasOnePerson, namesOf, seatsFor } from '../config/players.js';
import type { MatchState } from '../store/recorder.js';
import type { Wording } from '../wording/wording.js';
import type { Edition, Outcome } from './edition.js';
import type { Names, SessionView, Tally } from './view.js';

/** The rounds of one game that were finished since the program started. */
interface Tallies {
  /** As their breakers fared. */
  readonly breakers: Tally;
  /** As the person fared, in rounds between one person and the computer. */
  readonly player: Tally;
}

const NO_ROUNDS: Tally = { played: 0, won: 0, lost: 0 };
const NO_SCORE: MatchState = { turn: 0, points: [0, 0] };

/** Whose turn it is to make the secret, and how the finished rounds went. It never changes. */
export class Match {
  readonly players: Players;

  constructor(
    private readonly edition: Edition,
    readonly state: MatchState = NO_SCORE,
    private readonly talliesByGame: Readonly<Partial<Record<GameName, Tallies>>> = {},
    private readonly wasEnded: boolean = false,
  ) {
    this.players = edition.players;
  }

  /** Another match. The tallies go on, and only where roles swap does a saved score count. */
  followedBy(edition: Edition, saved?: MatchState): Match {
    return new Match(edition, edition.players.alternate ? saved : undefined, this.talliesByGame);
  }

  /** For the next round: this match, unless it is over or the players are others. */
  continuedIn(edition: Edition): Match {
    const goesOn = !this.isFinal && this.hasSamePlayers(edition.players);
    return new Match(edition, goesOn ? this.state : undefined, this.talliesByGame);
  }

  /** Only whole pairs of rounds decide, so a round that the other side has not answered is dropped. */
  ended(): Match {
    const {
      turn,
      points: [first, second],
      unpaired = turn === 1 ? first : 0,
    } = this.state;
    const paired: MatchState = {
      ...this.state,
      turn: turn - 1,
      points: [first - unpaired, second],
    };
    return new Match(this.edition, this.isSwapped ? paired : this.state, this.talliesByGame, true);
  }

  /** Who leads, in words. */
  describeResult(wording: Wording): string {
    const [first, second] = this.state.points;
    if (first === second) return wording.say('matchDrawn');
    return wording.say('matchWinner', {
      name: wording.say(namesOf(this.players)[first > second ? 0 : 1]),
    });
  }

  private hasSamePlayers({ maker, breaker, alternate }: Players): boolean {
    const { players } = this;
    return (
      maker === players.maker && breaker === players.breaker && alternate === players.alternate
    );
  }

  get seats(): Seats {
    return seatsFor(this.players, this.state.turn);
  }

  /** Whether as many rounds have been played as the config allows. */
  get isComplete(): boolean {
    const { rounds } = this.edition.config;
    return rounds > 0 && this.state.turn >= rounds;
  }

  /** Whether this is a match that is over. Its score shows until the next round. */
  get isFinal(): boolean {
    return this.players.alternate && (this.wasEnded || this.isComplete);
  }

  /** Whether there is a score that has to outlast the round. */
  get isUnderWay(): boolean {
    return this.players.alternate && this.state.turn > 0 && !this.isFinal;
  }

  after({ won, gaveUp, points }: Outcome, seats: Seats): Match {
    const { players, state, isSwapped } = this;
    const [first, second] = state.points;
    const hasWon = breakerWins({ won, gaveUp }, seats) !== isSwapped;
    const [makerWins, firstBreakerWins] = this.wins;
    const next: MatchState = {
      turn: state.turn + 1,
      points: isSwapped ? [first, second + points] : [first + points, second],
      ...(players.alternate && !isSwapped && { unpaired: points }),
      wins: [makerWins + Number(!hasWon), firstBreakerWins + Number(hasWon)],
    };
    const { breakers, player } = this.tallies;
    const tallies = {
      breakers: add(breakers, won),
      player: hasOnePerson(players)
        ? add(player, hasWon === (players.breaker === 'human'))
        : player,
    };
    const game = this.edition.game.name;
    return new Match(this.edition, next, { ...this.talliesByGame, [game]: tallies });
  }

  namesFor(seats: Seats, wording: Wording): Names {
    const [first, second] = namesOf(seats).map((key) => wording.say(key)) as [string, string];
    return this.isSwapped && !hasOnePerson(seats)
      ? { maker: second, breaker: first }
      : { maker: first, breaker: second };
  }

  view(
    wording: Wording,
  ): Pick<SessionView, 'tally' | 'playerTally' | 'match' | 'standing' | 'matchResult'> {
    const { players, state } = this;
    const { breakers: tally, player } = this.tallies;
    const sides = (scores: readonly number[]): { name: string; points: number }[] =>
      namesOf(players).map((key, side) => ({ name: wording.say(key), points: scores[side]! }));
    const inWords = (scores: readonly number[]): string =>
      sides(scores)
        .map(({ name, points }) => `${name}: ${points}`)
        .join(', ');
    const playerTally = hasOnePerson(players) ? player : undefined;
    if (players.alternate) {
      const ended = this.ended();
      const score = wording.say('matchScore', { standing: inWords(ended.state.points) });
      const matchResult = `${score} ${ended.describeResult(wording)}`;
      return {
        tally,
        playerTally,
        match: sides(state.points),
        standing: inWords(state.points),
        matchResult,
      };
    }
    const standing = playerTally
      ? wording.say('wonAndLost', { ...player })
      : wording.say('roundsWon', { scores: inWords(this.wins) });
    return { tally, playerTally, standing };
  }

  private get tallies(): Tallies {
    return this.talliesByGame[this.edition.game.name] ?? { breakers: NO_ROUNDS, player: NO_ROUNDS };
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
