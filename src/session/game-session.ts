import { isDeepStrictEqual } from 'node:util';
import { type Clock, localDate } from '../core/clock.js';
import { type Result, fail, ok } from '../core/result.js';
import { Spreadable } from '../core/spreadable.js';
import type { Stopwatch } from '../core/stopwatch.js';
import { StoppedError } from '../core/task-runner.js';
import { joinLines } from '../core/text.js';
import type { Store } from '../store/store.js';
import {
  type Action,
  type ActionHandlers,
  DONE,
  type Handler,
  type Phase,
  WAITING_FOR,
} from './actions.js';
import { barredActions } from './barred-actions.js';
import { shareAction } from './challenges.js';
import { dailyOpening, openingIfTakenOver, withTry } from './daily.js';
import { dealRound } from './deal-round.js';
import type { Deal, Dealer, Edition } from './edition.js';
import { Match } from './match.js';
import { ORIGINS, type Opening, type Origin } from './opening.js';
import { RoundKeeper } from './round-keeper.js';
import type { SessionRound } from './session-round.js';
import { viewOf } from './session-viewer.js';
import type { GameEvent, GameView, Session } from './view.js';

/** For a session whose rules never change. */
const SAME_RULES: Dealer = { dealNext: (played, _, deal) => deal(played) };

/** Rounds in a row. It owns the match and the current round, and has them kept in the store. */
export class GameSession extends Spreadable implements Session {
  private readonly keeper: RoundKeeper;
  private current?: SessionRound;
  private match: Match;
  private humanSetsNextSecret = false;
  private roundsDealt = 0;
  /** What the last action brought about. */
  private events: GameEvent[] = [];
  /** The edition that is at work on an action. */
  private busy?: Edition;
  private hasQuit = false;

  constructor(
    private readonly firstEdition: Edition,
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly dealer: Dealer = SAME_RULES,
  ) {
    super();
    this.keeper = new RoundKeeper(store, clock);
    this.match = new Match(firstEdition);
  }

  /** That of the current round. */
  get edition(): Edition {
    return this.current?.edition ?? this.firstEdition;
  }

  get origin(): Origin | undefined {
    return this.current?.origin;
  }

  /** The current round, once it is over. */
  get ended(): SessionRound | undefined {
    return this.unfinished ? undefined : this.current;
  }

  /** The current round's time, from which a front end leaves out the player's absence. */
  get stopwatch(): Stopwatch | undefined {
    return this.current?.stopwatch;
  }

  view(): GameView {
    const { edition, current, match, keeper, phase, events } = this;
    const shown = {
      phase,
      events,
      saved: keeper.isSaved && this.store.recorder.isPersistent,
      round: this.roundsDealt,
      progress: this.busy?.runner?.progress,
    };
    return viewOf({
      edition,
      current,
      match,
      actions: this.actions(),
      warning: keeper.warning,
      shown,
    });
  }

  act(action: Action): Promise<Result<string>> {
    return this.oneAtATime(this.edition, async () => {
      const { current, keeper, store, edition } = this;
      const handler = this.actions()[action.type] as Handler | string | false | undefined;
      if (typeof handler !== 'function')
        return fail(handler || edition.wording.say(WAITING_FOR[this.phase]));
      if (!current || action.type === 'quit') return handler(action);

      const takenOver = openingIfTakenOver(current, keeper, store.recorder, this.today);
      if (takenOver) return this.catchUp(takenOver);
      const isMove = current.round.actions()[action.type];
      return isMove ? this.move(current, action, handler) : handler(action);
    });
  }

  /** Starts a round and a match of its own. What was being played waits in the store. */
  start(edition: Edition, opening: Opening): Promise<Result<string>> {
    return this.oneAtATime(edition, () => this.open(edition, opening));
  }

  /** While another session is shown, the round's clock stands still. Its events are told by now. */
  pause(): void {
    this.stopwatch?.read();
    this.events = [];
  }

  /** Ends the slow action that is under way. */
  stop(): void {
    this.busy?.runner?.stop();
  }

  private get phase(): Phase {
    return this.hasQuit ? 'finished' : (this.current?.round.phase ?? 'ready');
  }

  private get unfinished(): SessionRound | undefined {
    return this.current?.round.outcome ? undefined : this.current;
  }

  private get today(): string {
    return localDate(this.clock());
  }

  // What can be done.

  private actions(): ActionHandlers {
    if (this.hasQuit) return {};
    const { current, unfinished, match } = this;
    const { wording } = this.edition;
    // During a retry, what may come next is decided by the round as it was played.
    const played = current?.original ?? current;
    const { mayBeFollowed, repeats, mayBeRetried } = played?.traits ?? ORIGINS.new;
    const finished = mayBeRetried && played?.round.phase === 'over' ? played : undefined;
    const isAtStake = unfinished && (unfinished.begun || unfinished.isPractice);
    const next = match.isComplete ? this.sayLastRound() : () => this.next();
    return {
      new: mayBeFollowed && next,
      daily: !current && (() => this.openDaily()),
      custom:
        mayBeFollowed &&
        !repeats &&
        !match.isComplete &&
        (match.players.alternate ? wording.say('notInMatch') : () => this.askForSecret()),
      giveup: unfinished && unfinished.round.phase !== 'secret' && (() => this.giveUp(unfinished)),
      endMatch: !isAtStake && match.isUnderWay && (() => this.endMatch()),
      share: finished
        ? shareAction(finished)
        : wording.say(mayBeRetried ? 'shareComesLater' : 'puzzleNotShared'),
      retry: finished && this.retryAction(finished),
      back: current?.original ? () => this.endRetry() : wording.say('nothingToLeave'),
      review: wording.say('noReviewHere'),
      quit: () => this.quit(),
      ...current?.round.actions(),
      ...(current && barredActions(current, match)),
    };
  }

  private async oneAtATime(
    edition: Edition,
    work: () => Promise<Result<string>>,
  ): Promise<Result<string>> {
    if (this.busy) return fail(edition.wording.say('notNowBusy'));
    const before = this.events.filter((event) => event !== 'stopped');
    this.busy = edition;
    this.events = [];
    try {
      const result = await work();
      if (!result.ok) this.events = before;
      return result;
    } catch (error) {
      if (!(error instanceof StoppedError)) throw error;
      this.events = ['stopped'];
      return fail(edition.wording.say('stopped'));
    } finally {
      this.busy = undefined;
    }
  }

  // Playing a round.

  /** An action of the round itself, such as a guess. The round is then saved, or has ended. */
  private async move(
    current: SessionRound,
    action: Action,
    handler: Handler,
  ): Promise<Result<string>> {
    const { round } = current;
    const outcomeBefore = round.outcome;
    const result = await handler(action);
    if (!result.ok) return result;
    const remark = await round.afterAction?.();
    this.events.push(...round.takeEvents());

    // A person who scores by hand can take back or correct the replies that ended the round.
    if (!outcomeBefore || !isDeepStrictEqual(outcomeBefore, round.outcome)) {
      current.noteAction(action.type);
      if (outcomeBefore) this.match = current.matchBefore;
      if (round.outcome) this.end(current);
      else this.keeper.save(current);
    }
    return remark ? ok(remark) : result;
  }

  private giveUp(current: SessionRound): Result<string> {
    current.round.giveUp();
    this.events.push(...current.round.takeEvents());
    this.end(current);
    return DONE;
  }

  private end(current: SessionRound): void {
    const { round, seats, matchBefore, isCounted } = current;
    // What the end of a round reveals is told after it.
    const revealed = this.events.indexOf('revealed');
    this.events.splice(revealed < 0 ? this.events.length : revealed, 0, 'ended');
    if (current.isPractice && !current.traits.isSaved) return;
    this.match = isCounted ? matchBefore.after(round.outcome!, seats) : matchBefore;
    this.keeper.noteEnd(current, this.match);
  }

  /** A resumed match has a round dealt already, which does not count. */
  private endMatch(): Result<string> {
    this.unfinished?.round.giveUp();
    this.keeper.clear(this.edition);
    this.match = this.match.ended();
    return DONE;
  }

  private quit(): Result<string> {
    this.keeper.putAway(this.edition, this.unfinished);
    this.hasQuit = true;
    return DONE;
  }

  // Starting a round. Each way first has one dealt, which may fail, and only then begins it.

  /** The next round in the row. One that is unfinished is given up. */
  private async next(): Promise<Result<string>> {
    const { unfinished: left, edition, current } = this;
    // An untouched daily puzzle stays saved, with any help that it had.
    if (left?.traits.hasOneTry && !left.begun) this.keeper.leaveBehind(edition);
    else if (left) this.giveUp(left);
    if (this.match.isComplete) return DONE;

    const opening: Opening = current?.traits.repeats
      ? { origin: current.origin }
      : { origin: { kind: 'new' }, seats: this.humanSetsNextSecret ? { maker: 'human' } : {} };
    const deal: Deal = async (next) => {
      const dealt = await dealRound(next, opening, this.match.continuedIn(next), this.clock);
      return dealt.ok ? this.begin(dealt.value) : dealt;
    };
    if (!current) return deal(edition);
    const dealt = await this.dealer.dealNext(edition, this.match.isUnderWay, deal);

    if (!dealt.ok || !left?.round.outcome || !left.isCounted) return dealt;
    const abandoned = edition.describer.abandoned?.(left.round) ?? '';
    const remark = `${abandoned} ${this.edition.wording.say('leftCountsAsLost')}`.trim();
    return ok(joinLines(remark, dealt.value));
  }

  private sayLastRound(): string {
    const { wording, config } = this.edition;
    return wording.say('lastRoundPlayed', { count: config.rounds });
  }

  private askForSecret(): Result<string> {
    this.humanSetsNextSecret = true;
    return ok(this.edition.wording.say('ownSecretNext'));
  }

  private async open(edition: Edition, given: Opening): Promise<Result<string>> {
    const { keeper, unfinished, match } = this;
    const opening = await withTry(given, edition, this.store.recorder);
    const nextMatch = match.followedBy(edition, opening.save?.match);
    const dealt = await dealRound(edition, opening, nextMatch, this.clock);
    if (!dealt.ok) return dealt;

    // A round without a move would only crowd the list of those that wait.
    const isWorthKeeping = match.isUnderWay || unfinished?.begun || unfinished?.traits.hasOneTry;
    if (isWorthKeeping) keeper.putAway(this.edition, unfinished);
    else keeper.clear(this.edition);
    keeper.goOnIn(opening.slot);
    this.roundsDealt = 0;
    return this.begin(dealt.value, opening.remark);
  }

  private async openDaily(): Promise<Result<string>> {
    const opening = dailyOpening(this.edition, this.store.recorder, this.today);
    return opening.ok ? this.open(this.edition, opening.value) : opening;
  }

  private async catchUp(opening: Result<Opening>): Promise<Result<string>> {
    const opened = opening.ok ? await this.open(this.edition, opening.value) : opening;
    return opened.ok ? ok(`${this.edition.wording.say('dailyMovedOn')} ${opened.value}`) : opened;
  }

  private retryAction(original: SessionRound): ActionHandlers['retry'] {
    const { round, edition } = original;
    const possible = round.retryFrom?.(1);
    if (!possible?.ok) return possible?.error;
    return async ({ row }) => {
      const opening = round.retryFrom!(row);
      if (!opening.ok) return opening;
      const dealt = await dealRound(edition, opening.value, this.match, this.clock, original);
      return dealt.ok
        ? this.begin(dealt.value, edition.wording.say('retryStarts', { row }))
        : dealt;
    };
  }

  private endRetry(): Result<string> {
    this.current = this.current!.original;
    this.roundsDealt++;
    return ok(this.edition.wording.say('retryEnds'));
  }

  private begin(current: SessionRound, remark: string = ''): Result<string> {
    this.current = current;
    this.match = current.matchBefore;
    this.humanSetsNextSecret = false;
    this.roundsDealt++;
    this.events = ['dealt', ...current.round.takeEvents()];
    if (current.round.outcome) this.end(current);
    else this.keeper.noteStart(current);
    return ok(remark);
  }
}
