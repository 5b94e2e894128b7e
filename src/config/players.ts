import type { PhraseKey } from '../wording/keys.js';

export const MAKERS = ['computer', 'human', 'adversary'] as const;
export const BREAKERS = ['human', 'computer'] as const;

/** Who makes and who breaks the secret in one round. */
export interface Seats {
  readonly maker: (typeof MAKERS)[number];
  readonly breaker: (typeof BREAKERS)[number];
}

export const USUAL_SEATS: Seats = { maker: 'computer', breaker: 'human' };

/** The seats of the first round, and how play goes on from there. */
export interface Players extends Seats {
  readonly alternate: boolean;
  readonly strategy: Strategy;
}

/** `turn` counts finished rounds. When roles alternate, odd turns are swapped. */
export function seatsFor({ maker, breaker, alternate }: Players, turn: number): Seats {
  if (!alternate || turn % 2 === 0) return { maker, breaker };
  return {
    maker: breaker === 'computer' && maker === 'adversary' ? maker : breaker,
    breaker: maker === 'human' ? 'human' : 'computer',
  };
}

/** What to call the first round's maker and its breaker. */
export function namesOf({ maker, breaker }: Seats): [PhraseKey, PhraseKey] {
  if (maker === 'human') return breaker === 'human' ? ['player1', 'player2'] : ['you', 'computer'];
  return breaker === 'human' ? ['computer', 'you'] : ['computer1', 'computer2'];
}

export function hasOnePerson({ maker, breaker }: Seats): boolean {
  return (maker === 'human') !== (breaker === 'human');
}

/** For a person who plays a round again by themselves. */
export function aloneAgainst(maker: Seats['maker']): Seats {
  return { maker: maker === 'human' ? 'computer' : maker, breaker: 'human' };
}

export const STRATEGY_NAMES = {
  'first-consistent': 'strategyFirstConsistent',
  knuth: 'strategyKnuth',
  'most-parts': 'strategyMostParts',
  'expected-size': 'strategyExpectedSize',
  entropy: 'strategyEntropy',
  lookahead: 'strategyLookahead',
  optimal: 'strategyOptimal',
} as const satisfies Record<string, PhraseKey>;
export type Strategy = keyof typeof STRATEGY_NAMES;
export const STRATEGIES = Object.keys(STRATEGY_NAMES) as readonly Strategy[];
export type Heuristic = Exclude<Strategy, 'lookahead' | 'optimal'>;

/** Whether it judges a guess by its parts alone. The others search. */
export function isHeuristic(strategy: Strategy): strategy is Heuristic {
  return strategy !== 'lookahead' && strategy !== 'optimal';
}

export const SEAT_NAMES: Readonly<Record<Seats['maker'], PhraseKey>> = {
  computer: 'seatComputer',
  human: 'seatPerson',
  adversary: 'seatAdversary',
};
