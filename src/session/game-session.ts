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
import { invitationTo } from './challenges.js';
import { dailyOpening, hasOtherTry, withTry } from './daily.js';
import type { Deal, Dealer, Edition, GameRound } from './edition.js';
import { Match } from './match.js';
import { type DailyOrigin, type Opening, type Origin, isPractice } from './opening.js';
import { RoundKeeper } from './round-keeper.js';
import { SessionRound } from './session-round.js';
import { viewOf } from './session-viewer.js';
import type { GameEvent, GameView, Session } from './view.js';

const CORRECTIONS = ['secret', 'undo', 'redo'] as const;

/** For a session whose rules never change. */
const SAME_RULES: Dealer = { dealNext: (played, _, deal) => deal(played) };

/** Rounds in a row. It owns the match and the current round, and has them kept in the store. */
export class GameSession extends Spreadable implements Session {
  private readonly keeper: RoundKeeper;
  private current?: SessionRound;
  /** During a retry, the round as it was played. */
  private retried?: SessionRound;
  private match: Match;

  private humanSetsNextSecret = false;
  private roundsDealt = 0;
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

  view(): GameView {
    const { edition, current, match, keeper, phase, events } = this;
    const saved = keeper.isSaved && this.store.recorder.isPersistent;
    const shown = {
      phase,
      events,
      saved,
      round: this.roundsDealt,
      progress: this.busy?.runner?.progress,
    };
    return viewOf({
      edition,
      current,
      match,
      isFinal: match.isFinal && !this.retried,
      actions: this.actions(),
      warning: keeper.warning,
      shown,
    });
  }

  act(action: Action): Promise<Result<string>> {
    return this.alone(this.edition, async () => {
      const { wording } = this.edition;
      const handler = this.actions()[action.type] as Handler | string | false | undefined;
      if (typeof handler !== 'function')
        return fail(handler || wording.say(WAITING_FOR[this.phase]));
      if (action.type !== 'quit' && this.isPlayedElsewhere()) return this.catchUp();
      return this.current?.round.actions()[action.type]
        ? this.move(this.current, action, handler)
        : handler(action);
    });
  }

  /** Starts a round and a match of its own. What was being played waits in the store. */
  start(edition: Edition, opening: Opening): Promise<Result<string>> {
    return this.alone(edition, () => this.open(edition, opening));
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

  /** The current round's time, from which a front end leaves out the player's absence. */
  get stopwatch(): Stopwatch | undefined {
    return this.current?.stopwatch;
  }

  private get phase(): Phase {
    return this.hasQuit ? 'finished' : (this.current?.round.phase ?? 'ready');
  }

  private get unfinished(): SessionRound | undefined {
    return this.current?.round.outcome ? undefined : this.current;
  }

  private actions(): ActionHandlers {
    if (this.hasQuit) return {};
    const { current, unfinished, retried, match } = this;
    const { wording } = this.edition;
    // The rules of a round from the history are not those of the player's next round.
    const mayStart = (retried ?? current)?.origin.kind !== 'history';
    const isAtStake = unfinished && (unfinished.isCounted || isPractice(unfinished.origin));
    // A puzzle has no moves to go back to.
    const finished =
      current?.round.phase === 'over' && current.origin.kind !== 'puzzle' ? current : undefined;
    const isInMatch = match.players.alternate && !(current && isPractice(current.origin));
    const notInMatch = wording.say('notInMatch');
    return {
      new: mayStart && (() => this.next()),
      daily: !current && (() => this.openDaily(localDate(this.clock()))),
      custom:
        mayStart &&
        current?.origin.kind !== 'puzzle' &&
        (match.players.alternate ? notInMatch : () => this.askForSecret()),
      giveup: unfinished && unfinished.round.phase !== 'secret' && (() => this.giveUp(unfinished)),
      endMatch: !isAtStake && match.isUnderWay && (() => this.endMatch()),
      share: this.shareOf(retried ?? finished),
      retry: this.retryOf(retried ?? finished),
      back: retried ? () => this.endRetry() : wording.say('nothingToLeave'),
      review: wording.say('noReviewHere'),
      quit: () => this.quit(),
      ...current?.round.actions(),
      // The breaker cannot take back the maker's points, and nobody can change a final score.
      ...(isInMatch &&
        current?.seats.breaker === 'human' && { undo: notInMatch, redo: notInMatch }),
      ...(isInMatch &&
        match.isFinal &&
        Object.fromEntries(CORRECTIONS.map((type) => [type, wording.say('scoreIsFinal')]))),
    };
  }

  /** One action at a time. */
  private async alone(
    edition: Edition,
    work: () => Promise<Result<string>>,
  ): Promise<Result<string>> {
    if (this.busy) return fail(edition.wording.say('notNowBusy'));
    const before = this.events.filter((event) => event !== 'stopped');
    [this.busy, this.events] = [edition, []];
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
      else this.keeper.saveRound(current, this.match.state);
    }
    return remark ? ok(remark) : result;
  }

  private async open(edition: Edition, given: Opening): Promise<Result<string>> {
    const opening = await withTry(given, edition, this.store.recorder);
    const match = this.match.followedBy(edition, opening.save?.match);
    const dealt = await this.deal(edition, opening, match);
    if (!dealt.ok) return dealt;
    if (this.isWorthKeeping()) this.putAway();
    else this.keeper.clear(this.edition);
    this.keeper.goOnIn(opening.slot);
    this.roundsDealt = 0;
    await this.begin(dealt.value);
    return ok(opening.remark ?? '');
  }

  private async next(): Promise<Result<string>> {
    const { unfinished: left, edition } = this;
    // An untouched daily puzzle stays saved, with any help that it had.
    if (left?.origin.kind === 'daily' && !left.begun) this.keeper.leaveBehind(left.edition);
    else if (left) this.giveUp(left);

    const deal: Deal = (next) => this.dealNew(next);
    const dealt = await (this.current
      ? this.dealer.dealNext(edition, this.match.isUnderWay, deal)
      : deal(edition));
    if (!dealt.ok || !left?.begun) return dealt;
    const abandoned = edition.describer.abandoned?.(left.round) ?? '';
    const remark = `${abandoned} ${this.edition.wording.say('leftCountsAsLost')}`.trim();
    return ok(joinLines(remark, dealt.value));
  }

  private async dealNew(edition: Edition): Promise<Result<string>> {
    const opening: Opening =
      this.origin?.kind === 'puzzle'
        ? { origin: this.origin }
        : { origin: { kind: 'new' }, seats: this.humanSetsNextSecret ? { maker: 'human' } : {} };
    const dealt = await this.deal(edition, opening, this.match.continuedIn(edition));
    if (!dealt.ok) return dealt;
    await this.begin(dealt.value);
    return DONE;
  }

  /** Makes a round, and changes nothing yet. */
  private async deal(
    edition: Edition,
    opening: Opening,
    match: Match,
  ): Promise<Result<SessionRound>> {
    const seats = { ...match.seats, ...opening.seats };
    const round = await edition.start({ origin: opening.origin, seats, played: opening.played });
    return round.ok
      ? ok(new SessionRound(edition, round.value, seats, match, opening, this.clock))
      : round;
  }

  private async begin(current: SessionRound): Promise<void> {
    const { round, origin } = current;
    this.retried = origin.kind === 'retry' ? (this.retried ?? this.current) : undefined;
    [this.current, this.match, this.humanSetsNextSecret] = [current, current.matchBefore, false];
    this.roundsDealt++;
    if (origin.kind === 'history') await showToTheEnd(round);
    this.events = ['dealt', ...round.takeEvents()];
    if (round.outcome) this.end(current);
    // A daily secret that was shown has used up the first try, so that is saved too.
    else if (this.keeper.isSaved || (origin.kind === 'daily' && current.hasHadHelp))
      this.keeper.saveRound(current, this.match.state);
  }

  private end(current: SessionRound): void {
    const { keeper } = this;
    const { edition, round, seats, matchBefore, isCounted } = current;
    // What the end of a round reveals is told after it.
    const revealed = this.events.indexOf('revealed');
    this.events.splice(revealed < 0 ? this.events.length : revealed, 0, 'ended');
    if (isPractice(current.origin)) return;

    this.match = isCounted ? matchBefore.after(round.outcome!, seats) : matchBefore;
    // If the result cannot be logged, the round waits with all its moves, to be logged another day.
    if (isCounted && !keeper.log(current, this.match)) {
      if (round.outcome!.gaveUp) current.noteSecretShown();
      keeper.saveRound(current, matchBefore.state);
      keeper.leaveBehind(edition);
    }
    if (this.match.isUnderWay) keeper.saveMatch(edition, this.match);
    else keeper.clear(edition);
  }

  private giveUp(current: SessionRound): Result<string> {
    current.round.giveUp();
    this.events.push(...current.round.takeEvents());
    this.end(current);
    return DONE;
  }

  /** A resumed match has a round dealt already, which does not count. */
  private endMatch(): Result<string> {
    this.unfinished?.round.giveUp();
    this.keeper.clear(this.edition);
    this.match = this.match.ended();
    return DONE;
  }

  private askForSecret(): Result<string> {
    this.humanSetsNextSecret = true;
    return ok(this.edition.wording.say('ownSecretNext'));
  }

  private shareOf(played: SessionRound | undefined): ActionHandlers['share'] {
    const { wording } = this.edition;
    if (!played)
      return wording.say(this.origin?.kind === 'puzzle' ? 'puzzleNotShared' : 'shareComesLater');
    return played.round.toMoves().secret
      ? () => invitationTo(played)
      : wording.say('secretUnknown');
  }

  private retryOf(original: SessionRound | undefined): ActionHandlers['retry'] {
    const possible = original?.round.retryFrom?.(1);
    if (!original || !possible?.ok) return possible?.ok === false && possible.error;
    return async ({ row }) => {
      const opening = original.round.retryFrom!(row);
      const dealt = opening.ok
        ? await this.deal(original.edition, opening.value, this.match)
        : opening;
      if (!dealt.ok) return dealt;
      await this.begin(dealt.value);
      return ok(original.edition.wording.say('retryStarts', { row }));
    };
  }

  private endRetry(): Result<string> {
    [this.current, this.retried] = [this.retried, undefined];
    this.roundsDealt++;
    return ok(this.edition.wording.say('retryEnds'));
  }

  private async openDaily(date: string): Promise<Result<string>> {
    const opening = dailyOpening(this.edition, this.store.recorder, localDate(this.clock()), date);
    return opening.ok ? this.open(this.edition, opening.value) : opening;
  }

  private isPlayedElsewhere(): boolean {
    const { unfinished, keeper } = this;
    if (unfinished?.origin.kind !== 'daily') return false;
    return keeper.isSaved ? keeper.isTakenOver : hasOtherTry(unfinished, this.store.recorder);
  }

  private async catchUp(): Promise<Result<string>> {
    const opened = await this.openDaily((this.current!.origin as DailyOrigin).date);
    return opened.ok ? ok(`${this.edition.wording.say('dailyMovedOn')} ${opened.value}`) : opened;
  }

  /** A round without a move would only crowd the list of those that wait. */
  private isWorthKeeping(): boolean {
    const { unfinished, match } = this;
    return match.isUnderWay || unfinished?.begun || unfinished?.origin.kind === 'daily';
  }

  /** Leaves the unfinished round, with its time so far, or the match for a later session. */
  private putAway(): void {
    const { keeper, unfinished } = this;
    if (unfinished && (keeper.isSaved || unfinished.begun) && !keeper.isTakenOver)
      keeper.saveRound(unfinished, this.match.state);
    keeper.release(this.edition);
  }

  private quit(): Result<string> {
    this.putAway();
    this.hasQuit = true;
    return DONE;
  }
}

/** A round from the history may have been given up after its last move. */
async function showToTheEnd(round: GameRound): Promise<void> {
  if (!round.outcome) round.giveUp();
  const { reveal } = round.actions();
  if (typeof reveal === 'function') await reveal({ type: 'reveal', show: true });
}
