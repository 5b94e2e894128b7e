import type { SittingView, Tally } from './game.js';
import type { UnfinishedRound } from './recorder.js';
import type { Outcome } from './round.js';
import { type Players, type Seats, namesOf, seatsFor } from './seats.js';

/** Whose turn it is to make the secret, and how the finished rounds went. */
export class Match {
  tally: Tally = { played: 0, won: 0, lost: 0 };

  constructor(
    private readonly players: Players,
    public state: UnfinishedRound['match'] = { turn: 0, points: [0, 0] },
  ) {}

  /** The seats of the next round, or of the one being played. */
  get seats(): Seats {
    return seatsFor(this.players, this.state.turn);
  }

  get score(): SittingView['match'] {
    if (!this.players.alternate) return undefined;
    return namesOf(this.players).map((name, side) => ({ name, points: this.state.points[side]! }));
  }

  namesFor(seats: Seats): SittingView['names'] {
    const [first, second] = namesOf(seats);
    const isSwapped =
      this.makingSide === 1 && (seats.maker === 'human') === (seats.breaker === 'human');
    return isSwapped ? { maker: second, breaker: first } : { maker: first, breaker: second };
  }

  add({ won, points }: Outcome): void {
    const { tally, state } = this;
    const [first, second] = state.points;
    this.tally = {
      played: tally.played + 1,
      won: tally.won + Number(won),
      lost: tally.lost + Number(!won),
    };
    this.state = {
      turn: state.turn + 1,
      points: this.makingSide === 0 ? [first + points, second] : [first, second + points],
    };
  }

  private get makingSide(): number {
    return this.players.alternate ? this.state.turn % 2 : 0;
  }
}
