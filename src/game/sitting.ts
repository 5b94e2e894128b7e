import { randomUUID } from 'node:crypto';
import type { Clock } from '../core/clock.js';
import { type RandomGenerator, SecureGenerator } from '../core/random.js';
import { type Result, fail, ok } from '../core/result.js';
import { DailyGenerator, announceDaily, shareOf } from './daily.js';
import type { Action, Ending, Game, Phase, SittingView, View } from './game.js';
import { Match } from './match.js';
import type { Recorder, RoundFacts, UnfinishedRound } from './recorder.js';
import { type Dealer, type Round, notNow } from './round.js';
import type { Players, Seats } from './seats.js';
import type { Setup } from './setup.js';

/** The round on the table, with what the sitting knows about it. */
interface Current<R> {
  readonly round: R;
  readonly seats: Seats;
  readonly names: SittingView['names'];
  readonly startedAt: number;
  facts: RoundFacts;
  begun: boolean;
  saved: boolean;
  ending?: Ending;
}

/** The Game of both Mastermind and Hangman: it deals rounds, keeps the score and has them saved. */
export class Sitting<R extends Round, V extends View> implements Game<V> {
  private readonly match: Match;
  private current?: Current<R>;
  private dealt = 0;
  private ownSecretNext = false;
  private finished = false;
  private busy = false;

  constructor(
    private readonly dealer: Dealer<R, V>,
    players: Players,
    private readonly setup: Setup,
    private readonly random: RandomGenerator,
    private readonly recorder: Recorder,
    private readonly clock: Clock,
  ) {
    this.match = new Match(players, setup.resume?.match);
  }

  view(): V {
    const { current, match } = this;
    const sitting: SittingView = {
      phase: this.phase,
      round: this.dealt,
      seats: current?.seats ?? match.seats,
      names: current?.names ?? match.namesFor(match.seats),
      tally: match.tally,
      match: match.score,
      ending: current?.ending,
      assisted: current?.facts.assisted ?? false,
      daily: current?.facts.daily,
      saved: current?.saved ?? false,
      source: this.setup.source,
      messages: this.setup.messages,
      warnings: [...this.dealer.warnings, ...this.recorder.warnings],
    };
    return this.dealer.view(sitting, current?.round);
  }

  async act(action: Action): Promise<Result<string>> {
    if (this.finished) return notNow('finished');
    if (action.type === 'stop') {
      this.current?.round.stop?.();
      return ok('');
    }
    if (this.busy) return fail('Not now: the last move is still being played.');
    this.busy = true;
    try {
      return await this.perform(action);
    } finally {
      this.busy = false;
    }
  }

  private get phase(): Phase {
    return this.finished ? 'finished' : (this.current?.round.phase ?? 'ready');
  }

  private async perform(action: Action): Promise<Result<string>> {
    const { current } = this;
    if (action.type === 'new') return this.startRound();
    if (action.type === 'custom') {
      this.ownSecretNext = true;
      return ok('In the next round, the secret is yours to set.');
    }
    if (action.type === 'quit') {
      this.finished = true;
      if (current?.saved) this.save(current);
      if (current) this.recorder.release(current.facts);
      return ok('');
    }
    if (!current) return notNow('ready');
    if (action.type === 'giveup') return this.giveUp(current);
    const result = await current.round.act(action);
    if (!result.ok || current.ending) return result;
    if (action.type === 'hint' || action.type === 'undo')
      current.facts = { ...current.facts, assisted: true };
    current.begun ||= current.round.begun;
    if (current.round.outcome) this.end(current, true);
    else this.save(current);
    return result;
  }

  private giveUp(current: Current<R>): Result<string> {
    if (current.ending) return notNow('over');
    if (current.round.phase === 'secret') return notNow('secret');
    current.round.giveUp();
    // Seeing the day's secret uses up the first try, even with no guess made.
    const counts = current.begun || current.facts.daily !== undefined;
    this.end(current, counts);
    return ok(counts ? '' : 'No guess was made, so the round does not count.');
  }

  private async startRound(): Promise<Result<string>> {
    const left = this.current?.ending ? undefined : this.current;
    if (left) {
      left.round.giveUp();
      this.end(left, left.begun);
    }
    const saved = this.dealt === 0 ? this.setup.resume : undefined;
    const { maker, breaker } = saved ?? this.match.seats;
    const seats: Seats = { maker: this.ownSecretNext && !saved ? 'human' : maker, breaker };
    const round = await this.dealer.deal(seats, saved);
    if (!round.ok) return round;
    this.ownSecretNext = false;
    this.dealt++;
    const facts = saved ? this.factsOf(saved) : this.newFacts(seats);
    this.current = {
      round: round.value,
      seats,
      names: this.match.namesFor(seats),
      startedAt: this.clock() - facts.ms,
      facts,
      begun: saved?.begun ?? false,
      saved: saved !== undefined,
    };
    if (round.value.outcome) this.end(this.current, true);
    // A daily secret that was shown has used up the first try, so that is kept too.
    else if (saved || (facts.daily && facts.assisted)) this.save(this.current);
    return ok(left?.begun ? 'The round that you left counts as lost.' : announceDaily(facts));
  }

  private factsOf({
    id,
    game,
    rules,
    maker,
    assisted,
    ms,
    daily,
    retry,
  }: UnfinishedRound): RoundFacts {
    return {
      id,
      game,
      rules,
      maker,
      assisted: assisted || this.setup.showSecret,
      ms,
      daily,
      retry,
    };
  }

  private newFacts({ maker }: Seats): RoundFacts {
    const { random, setup } = this;
    const { game } = this.dealer;
    const isDaily = random instanceof DailyGenerator;
    const foreseeable = maker === 'computer' && !isDaily && !(random instanceof SecureGenerator);
    const facts: RoundFacts = {
      id: randomUUID(),
      game,
      rules: setup.labels[game],
      maker,
      assisted: setup.showSecret || foreseeable,
      ms: 0,
      daily: isDaily && maker === 'computer' ? random.date : undefined,
    };
    if (isDaily) random.spend();
    return facts.daily && this.recorder.hasTried(facts) ? { ...facts, retry: true } : facts;
  }

  private timed({ facts, startedAt }: Current<R>): RoundFacts {
    return { ...facts, ms: Math.max(0, this.clock() - startedAt) };
  }

  private save(current: Current<R>): void {
    const { round, seats, begun } = current;
    const match = this.match.state;
    current.saved = this.recorder.keep({
      ...this.timed(current),
      ...seats,
      ...round.record(),
      begun,
      match,
    });
  }

  private end(current: Current<R>, counts: boolean): void {
    const outcome = current.round.outcome!;
    const { won, verdict, guesses } = outcome;
    const facts = this.timed(current);
    const isPersonal = counts && current.seats.breaker === 'human';
    this.recorder.close(
      facts,
      isPersonal ? { ...facts, at: this.clock(), won, guesses } : undefined,
    );
    if (counts) this.match.add(outcome);
    current.ending = { won, verdict, share: shareOf(facts, outcome) };
    current.saved = false;
  }
}
