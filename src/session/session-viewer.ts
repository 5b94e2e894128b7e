import { inject, injectable } from 'inversify';
import { Config } from '../config/config.js';
import { Recorder } from '../store/recorder.js';
import { Wording } from '../wording/wording.js';
import type { ActionHandlers, ActionType, Phase } from './actions.js';
import { Endings } from './ending.js';
import { RoundDescriber, RoundFactory } from './game-round.js';
import { factsOfOrigin, isPractice } from './opening.js';
import { RoundSequence } from './round-sequence.js';
import { Scoreboard } from './scoreboard.js';
import type { GameView, SessionView } from './view.js';

/** Puts together what a front end may show of a session. */
@injectable()
export class SessionViewer {
  constructor(
    @inject(RoundSequence) private readonly rounds: RoundSequence,
    @inject(Scoreboard) private readonly scoreboard: Scoreboard,
    @inject(RoundFactory) private readonly factory: RoundFactory,
    @inject(RoundDescriber) private readonly describer: RoundDescriber,
    @inject(Endings) private readonly endings: Endings,
    @inject(Recorder) private readonly recorder: Recorder,
    @inject(Config) private readonly config: Pick<Config, 'source' | 'warnings'>,
    @inject(Wording) private readonly wording: Wording,
  ) {}

  view(phase: Phase, actions: ActionHandlers, progress: number | undefined): GameView {
    const { rounds, recorder, wording } = this;
    const { match, betweenRounds } = this.scoreboard;
    const { current } = rounds;
    const { record, matchBefore = match } = current ?? {};
    const seats = record?.seats ?? match.seats;
    const origin = record?.origin ?? { kind: 'new' };
    const { daily, puzzle } = factsOfOrigin(origin);
    const { tally, ownTally, match: score, standing } = match.view(wording);
    const handlers = Object.entries(actions);
    const session: SessionView = {
      tally,
      ownTally,
      match: score,
      standing,
      score: match.state,
      phase,
      events: rounds.events,
      actions: handlers.flatMap(([type, handler]) =>
        typeof handler === 'function' ? [type as ActionType] : [],
      ),
      refusals: Object.fromEntries(handlers.filter(([, handler]) => typeof handler === 'string')),
      progress,
      round: rounds.count,
      number: matchBefore.state.turn + 1,
      seats,
      names: matchBefore.namesFor(seats, wording),
      ending: current && this.endings.of(current),
      begun: rounds.unfinished?.record.begun ?? false,
      assisted: record?.assisted ?? false,
      daily,
      firstTry: origin.kind === 'daily' ? origin.firstTry : undefined,
      puzzle,
      isPractice: isPractice(origin) || undefined,
      playedOn: origin.kind === 'history' ? origin.playedOn : undefined,
      saved: recorder.isPersistent && ((betweenRounds ?? record)?.isSaved ?? false),
      source: wording.name(this.config.source),
      warnings: [...(this.config.warnings ?? []), ...this.factory.warnings, ...recorder.warnings],
    };
    return this.describer.view(session, current?.round);
  }
}
