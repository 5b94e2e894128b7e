import { inject, injectable, optional } from 'inversify';
import { Clock } from '../core/clock.js';
import { GameFactory } from './factory.js';
import { History, type Statistics, summarise } from './statistics.js';

/** The lifetime statistics, as they stand now. Without a data folder there are none. */
@injectable()
export class Records {
  constructor(
    @inject(GameFactory) private readonly factory: GameFactory,
    @inject(Clock) private readonly clock: Clock,
    @inject(History) @optional() private readonly history?: History,
  ) {}

  read(): { statistics: Statistics; warnings: readonly string[] } {
    const { rounds = [], warnings = [] } = this.history?.read() ?? {};
    return { statistics: summarise(rounds, this.factory.games, this.clock()), warnings };
  }
}
