import { inject, injectable } from 'inversify';
import { aloneAgainst } from '../config/players.js';
import { Clock } from '../core/clock.js';
import { type Result, fail, ok } from '../core/result.js';
import { Spreadable } from '../core/spreadable.js';
import { StoppedError, TaskRunner } from '../core/task-runner.js';
import { Recorder } from '../store/recorder.js';
import { mainMessages } from '../wording/catalogue.js';
import { Wording } from '../wording/wording.js';
import {
  ACTIONS,
  type Action,
  type ActionHandlers,
  type ActionType,
  DONE,
  type Handler,
  WAITING_FOR,
} from './actions.js';
import { WriteChallenge } from './challenges.js';
import { DailyPuzzles, announceDaily } from './daily.js';
import { type DealtRound, counts, endingOf, showToTheEnd } from './ending.js';
import { RoundFactory } from './game-round.js';
import { Match } from './match.js';
import { Resumer } from './resumer.js';
import { type Opening, RoundRecord } from './round-saver.js';
import { Setup } from './setup.js';
import type { Game, GameEvent, Phase, SessionView, View } from './view.js';

/** The Game, for any RoundFactory: it deals rounds, keeps the score and has them saved. */
@injectable()
export class GameSession extends Spreadable implements Game<View> {
  private match: Match;
  private current?: DealtRound;
  /** During a retry, the round as it was played. */
  private retried?: DealtRound;
  /** Holds the score of a match while no round does. */
  private between?: RoundRecord;
  private events: GameEvent[] = [];
  private dealt = 0;
  private ownSecretNext = false;
  private isMatchOver = false;
  private finished = false;
  private busy = false;

  constructor(
    @inject(RoundFactory) private readonly dealer: RoundFactory,
    @inject(Setup) private readonly setup: Setup,
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(DailyPuzzles) private readonly dailies: DailyPuzzles,
    @inject(Resumer) private readonly resumer: Resumer,
    @inject(WriteChallenge) private readonly writeChallenge: WriteChallenge,
    @inject(TaskRunner) private readonly runner: TaskRunner,
    @inject(Clock) private readonly clock: Clock,
    @inject(Wording) private readonly wording: Wording,
  ) {
    super();
    this.match = new Match(dealer.players);
  }

  view(): View {
    const { current, match, dealer, recorder, wording } = this;
    const { record, before = match } = current ?? {};
    const seats = record?.seats ?? match.seats;
    const offers = Object.entries(this.offers());
    const { tally, ownTally, match: score, standing } = match.view(wording);
    const sitting: SessionView = {
      tally,
      ownTally,
      match: score,
      standing,
      phase: this.phase,
      events: this.events,
      actions: offers.flatMap(([type, offer]) =>
        typeof offer === 'function' ? [type as ActionType] : [],
      ),
      refusals: Object.fromEntries(offers.filter(([, offer]) => typeof offer === 'string')),
      progress: this.busy ? this.runner.progress : undefined,
      round: this.dealt,
      number: before.state.turn + 1,
      seats,
      names: before.namesFor(seats, wording),
      ending: current && endingOf(current, dealer, wording),
      begun: this.unfinished?.record.begun ?? false,
      assisted: record?.assisted ?? false,
      daily: record?.daily,
      puzzle: record?.opening.puzzle,
      isPractice: record?.opening.isPractice,
      playedOn: record?.opening.playedOn,
      saved: recorder.isLasting && ((this.between ?? record)?.isKept ?? false),
      source: wording.name(this.setup.source),
      messages: mainMessages(wording.catalogue.phrases),
      warnings: [...dealer.warnings, ...recorder.warnings],
    };
    return dealer.view(sitting, current?.round);
  }

  async act(action: Action): Promise<Result<string>> {
    if (action.type === 'stop' && !this.finished) {
      this.runner.stop();
      return DONE;
    }
    if (this.busy) return fail(this.wording.say('notNowBusy'));
    this.busy = true;
    this.events = [];
    try {
      return await this.perform(action);
    } catch (error) {
      if (!(error instanceof StoppedError)) throw error;
      this.events = ['stopped'];
      return fail(this.wording.say('stopped'));
    } finally {
      this.busy = false;
    }
  }

  private get phase(): Phase {
    return this.finished ? 'finished' : (this.current?.round.phase ?? 'ready');
  }

  private get unfinished(): DealtRound | undefined {
    return this.current?.round.outcome ? undefined : this.current;
  }

  private offers(): ActionHandlers {
    const { current, unfinished, retried, dealer } = this;
    if (this.finished) return {};
    const ended = this.phase === 'over' && !current?.record.opening.puzzle ? current : undefined;
    const played = retried ?? ended;
    // The rules of a round from the history are not those of the player's next round.
    const mayDeal = !(retried ?? current)?.record.opening.playedOn;
    const own: ActionHandlers = {
      retry: played?.round.retryFrom && (({ row }) => this.retry(played, row)),
      back: retried && (() => this.endRetry(retried)),
      share: ended && (() => this.share(ended)),
      earlierDaily:
        !current && (async ({ date }) => this.start(await this.dailies.openOn(dealer, date))),
      open: !current && (({ opening }) => this.start(ok(opening))),
      custom: mayDeal && (() => this.askForOwnSecret()),
      new: mayDeal && (() => this.startNext()),
      giveup: unfinished && this.phase !== 'secret' && (() => this.giveUp(unfinished)),
      endMatch:
        !unfinished && this.match.isUnderWay && !this.isMatchOver && (() => this.endMatch()),
      quit: () => this.quit(),
      daily: !current && (async () => this.start(await this.dailies.open(dealer))),
      resume: !current && (({ round }) => this.start(this.resumer.open(round))),
      stepAway: current && (() => (current.record.stopwatch.read(), DONE)),
      arrive: current && (() => (current.record.stopwatch.skip(), DONE)),
    };
    return Object.assign(own, current?.round.offers());
  }

  private async perform(action: Action): Promise<Result<string>> {
    const { current, unfinished } = this;
    const offer = this.offers()[action.type] as Handler | string | false | undefined;
    if (typeof offer !== 'function')
      return fail(offer || this.wording.say(WAITING_FOR[this.phase]));
    if (unfinished && action.type !== 'quit' && this.dailies.hasMovedOn(unfinished.record))
      return this.catchUp(unfinished.record);
    const isMove = Boolean(current?.round.offers()[action.type]);
    const result = await offer(action);
    if (result.ok && current && isMove) this.afterMove(current, action, !unfinished);
    return result;
  }

  private afterMove(current: DealtRound, action: Action, wasOver: boolean): void {
    const { round, record } = current;
    this.events.push(...round.events.splice(0));
    if (wasOver && round.outcome) return;
    // A person who scores by hand can take back the reply that ended the round.
    if (wasOver) this.setMatch(current.before);
    record.assisted ||= ACTIONS[action.type].assists ?? false;
    record.begun ||= round.hasMoves && !record.opening.isPractice;
    if (round.outcome) this.end(current);
    else record.keep(this.match.state, round);
  }

  private async catchUp({ daily }: RoundRecord): Promise<Result<string>> {
    const opened = await this.start(await this.dailies.open(this.dealer, daily));
    return opened.ok ? ok(`${this.wording.say('dailyMovedOn')} ${opened.value}`) : opened;
  }

  private async retry(played: DealtRound, row: number): Promise<Result<string>> {
    const { round, record } = played;
    const moves = round.retryFrom!(row);
    if (!moves.ok) return moves;
    const started = await this.start(
      ok({ ...moves.value, ...aloneAgainst(record.seats.maker), isPractice: true }),
    );
    if (!started.ok) return started;
    this.retried = played;
    return ok(this.wording.say('retryStarts', { row }));
  }

  private endRetry(played: DealtRound): Result<string> {
    [this.current, this.retried] = [played, undefined];
    this.dealt++;
    return ok(this.wording.say('retryEnds'));
  }

  private share({ round }: DealtRound): Result<string> {
    const { secret } = round.record();
    const code = secret
      ? this.writeChallenge(this.dealer.game, secret)
      : fail(this.wording.say('secretUnknown'));
    return code.ok
      ? ok(this.wording.say('challengeIs', { command: `mastermind --challenge ${code.value}` }))
      : code;
  }

  private askForOwnSecret(): Result<string> {
    this.ownSecretNext = true;
    return ok(this.wording.say('ownSecretNext'));
  }

  private giveUp(current: DealtRound): Result<string> {
    current.round.giveUp();
    this.events.push(...current.round.events.splice(0));
    this.end(current);
    return DONE;
  }

  private async startNext(): Promise<Result<string>> {
    const left = this.unfinished;
    const isLoss = left?.record.begun ?? false;
    // An untouched daily puzzle stays saved, with any help that it had.
    if (left?.record.daily && !isLoss) left.record.release();
    else if (left) this.giveUp(left);
    if (this.isMatchOver) this.setMatch(new Match(this.dealer.players));
    const opening = {
      id: this.between?.isKept ? this.between.id : undefined,
      puzzle: this.current?.record.opening.puzzle,
    };
    const started = await this.start(
      ok(this.ownSecretNext && !opening.puzzle ? { ...opening, maker: 'human' } : opening),
    );
    if (!started.ok) return started;
    const remarks = [
      left?.round.outcome && this.dealer.abandoned?.(left.round),
      isLoss ? this.wording.say('leftCountsAsLost') : started.value,
    ];
    return ok(remarks.filter(Boolean).join(' '));
  }

  private async start(opened: Result<Opening>): Promise<Result<string>> {
    if (!opened.ok) return opened;
    const { dealer, setup } = this;
    const before = opened.value.match ? new Match(dealer.players, opened.value.match) : this.match;
    const opening = { ...before.seats, ...opened.value };
    const dealt = await dealer.deal(opening);
    if (!dealt.ok) return dealt;
    const round = dealt.value;
    const record = new RoundRecord(opening, dealer, this.recorder, this.clock);
    record.assisted ||= setup.showSecret || !round.isFair;
    [this.current, this.match, this.retried] = [{ round, record, before }, before, undefined];
    if (!opening.isPractice) this.between = undefined;
    if (opening.playedOn) await showToTheEnd(round);
    this.ownSecretNext = false;
    this.dealt++;
    this.events = ['dealt', ...round.events.splice(0)];
    if (round.outcome) this.end(this.current);
    // A daily secret that was shown has used up the first try, so that is kept too.
    else if (record.isKept || (record.daily && record.assisted)) record.keep(before.state, round);
    return ok(announceDaily(opening, this.wording));
  }

  private end(current: DealtRound): void {
    const { round, record, before } = current;
    const outcome = counts(current) ? round.outcome : undefined;
    record.close(outcome, round);
    // What the end of a round reveals is told after it.
    const revealed = this.events.indexOf('revealed');
    this.events.splice(revealed < 0 ? this.events.length : revealed, 0, 'ended');
    if (record.opening.isPractice) return;
    this.setMatch(outcome ? before.after(outcome, record.seats) : before);
    if (!this.match.isUnderWay) return;
    this.between = new RoundRecord(this.match.seats, this.dealer, this.recorder, this.clock);
    this.between.keep(this.match.state);
  }

  private endMatch(): Result<string> {
    this.setMatch(this.match);
    this.isMatchOver = true;
    return DONE;
  }

  /** Drops the score that was saved between rounds, which no longer holds. */
  private setMatch(match: Match): void {
    this.between?.close();
    [this.match, this.between, this.isMatchOver] = [match, undefined, false];
  }

  private quit(): Result<string> {
    const { round, record } = this.unfinished ?? {};
    this.finished = true;
    if (record?.isKept && !record.isLost) record.keep(this.match.state, round);
    (this.between ?? record)?.release();
    return DONE;
  }
}
