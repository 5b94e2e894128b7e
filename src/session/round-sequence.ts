import { isDeepStrictEqual } from 'node:util';
import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import type { Result } from '../core/result.js';
import { ACTIONS, type ActionType, DONE } from './actions.js';
import { isCounted, type SessionRound } from './ending.js';
import { type GameRound, type Outcome, RoundFactory } from './game-round.js';
import { Match } from './match.js';
import { isPractice, type Opening } from './opening.js';
import { RoundSaver } from './round-saver.js';
import { Scoreboard } from './scoreboard.js';
import type { GameEvent } from './view.js';

/** A session's rounds, one after the other: it starts each, and has it saved and scored. */
@injectable()
export class RoundSequence {
  current?: SessionRound;
  /** During a retry, the round as it was played. */
  retried?: SessionRound;
  /** Goes up whenever `current` changes. */
  count: number = 0;
  /** What the latest action brought about. */
  events: GameEvent[] = [];

  constructor(
    @inject(RoundFactory) private readonly factory: RoundFactory,
    @inject(Scoreboard) private readonly scoreboard: Scoreboard,
    @inject(RoundSaver) private readonly saver: RoundSaver,
    @inject(Config) private readonly config: Pick<Config, 'showSecret'>,
  ) {}

  get unfinished(): SessionRound | undefined {
    return this.current?.round.outcome ? undefined : this.current;
  }

  /** The current round, once it is over. A puzzle does not count, as it has no moves to go back to. */
  get finished(): SessionRound | undefined {
    const { current } = this;
    return current?.round.phase === 'over' && current.record.origin.kind !== 'puzzle'
      ? current
      : undefined;
  }

  async start(opening: Opening): Promise<Result<string>> {
    const { factory, scoreboard, saver } = this;
    const { origin, played, save } = opening;
    const matchBefore = save?.match ? new Match(factory.players, save.match) : scoreboard.match;
    const seats = { ...matchBefore.seats, ...opening.seats };
    const created = await factory.create({ origin, seats, played });
    if (!created.ok) return created;

    const round = created.value;
    const record = saver.newRecord(opening, seats);
    record.assisted ||= this.config.showSecret || !round.isFair;
    this.retried = origin.kind === 'retry' ? (this.retried ?? this.current) : undefined;
    this.current = { round, record, matchBefore };
    this.count++;
    scoreboard.match = matchBefore;
    if (!isPractice(origin)) scoreboard.betweenRounds = undefined;
    if (origin.kind === 'history') await showToTheEnd(round);

    this.events = ['dealt', ...round.events.splice(0)];
    // A daily secret that was shown has used up the first try, so that is saved too.
    const mustSave = record.isSaved || (origin.kind === 'daily' && record.assisted);
    // The secret of a later try is known.
    record.assisted ||= origin.kind === 'daily' && origin.retry === true;
    if (round.outcome) this.end(this.current);
    else if (mustSave) saver.save(record, matchBefore.state, round);
    return DONE;
  }

  /** After one of the current round's own actions. */
  afterMove(type: ActionType, outcomeBefore: Outcome | undefined): void {
    const { round, record, matchBefore } = this.current!;
    this.events.push(...round.events.splice(0));
    // A person who scores by hand can take back or correct the replies that ended the round.
    if (outcomeBefore && isDeepStrictEqual(outcomeBefore, round.outcome)) return;
    record.assisted ||= ACTIONS[type].assists ?? false;
    record.begun ||= round.hasMoves && !isPractice(record.origin);
    if (round.outcome) return this.end(this.current!);
    const replaced = outcomeBefore && this.scoreboard.reopen(matchBefore);
    this.saver.save(record, this.scoreboard.match.state, round, replaced);
  }

  giveUp(current: SessionRound): void {
    current.round.giveUp();
    this.events.push(...current.round.events.splice(0));
    this.end(current);
  }

  endRetry(): void {
    this.current = this.retried;
    this.retried = undefined;
    this.count++;
  }

  /** Leaves the unfinished round, or the match, for a later session to resume. */
  leave(): void {
    const { saver, scoreboard } = this;
    const { round, record } = this.unfinished ?? {};
    if (record?.isSaved && !saver.isTakenOver(record))
      saver.save(record, scoreboard.match.state, round);
    const waiting = scoreboard.betweenRounds ?? record;
    if (waiting) saver.release(waiting);
  }

  private end({ round, record, matchBefore }: SessionRound): void {
    const counts = isCounted(record);
    // If the result cannot be logged, the save stays, and the round can be finished another day.
    const isLogged = !counts || this.saver.log(record, round);
    // What the end of a round reveals is told after it.
    const revealed = this.events.indexOf('revealed');
    this.events.splice(revealed < 0 ? this.events.length : revealed, 0, 'ended');
    if (!isPractice(record.origin))
      this.scoreboard.setAndSave(
        counts ? matchBefore.after(round.outcome!, record.seats) : matchBefore,
        isLogged ? record : undefined,
      );
  }
}

/** A round from the history may have been given up after its last move. */
async function showToTheEnd(round: GameRound): Promise<void> {
  if (!round.outcome) round.giveUp();
  const { reveal } = round.actions();
  if (typeof reveal === 'function') await reveal({ type: 'reveal', show: true });
}
