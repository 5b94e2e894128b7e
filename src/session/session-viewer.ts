import type { ActionHandlers, ActionType } from './actions.js';
import type { Edition } from './edition.js';
import { endingOf, endingOfMatch } from './ending.js';
import type { Match } from './match.js';
import { factsOfOrigin } from './opening.js';
import type { SessionRound } from './session-round.js';
import type { GameView, SessionView } from './view.js';

/** What a session shows of itself. */
export interface SessionState {
  readonly edition: Edition;
  readonly current?: SessionRound;
  readonly match: Match;

  readonly actions: ActionHandlers;
  readonly warning?: string;
  readonly shown: Pick<SessionView, 'phase' | 'events' | 'progress' | 'round' | 'saved'>;
}

/** Puts together what a front end may show of a session. */
export function viewOf({
  edition,
  current,
  match,
  actions,
  warning,
  shown,
}: SessionState): GameView {
  const { config, wording } = edition;
  const { seats = match.seats, matchBefore = match, origin = { kind: 'new' } } = current ?? {};
  const { daily, puzzle } = factsOfOrigin(origin);
  const isFinal = match.isFinal && !current?.original;
  const handlers = Object.entries(actions);
  const session: SessionView = {
    ...shown,
    ...match.view(wording),
    score: match.state,
    actions: handlers.flatMap(([type, handler]) =>
      typeof handler === 'function' ? [type as ActionType] : [],
    ),
    refusals: Object.fromEntries(handlers.filter(([, handler]) => typeof handler === 'string')),
    number: matchBefore.state.turn + 1,
    seats,
    names: matchBefore.namesFor(seats, wording),
    ending: current && (isFinal ? endingOfMatch(match, current) : endingOf(current)),
    begun: current !== undefined && current.begun && !current.round.outcome,
    assisted: current?.assisted ?? false,
    daily,
    isRepeatDaily: origin.kind === 'replay' || undefined,
    firstTry: origin.kind === 'replay' ? origin.firstTry : undefined,
    puzzle,
    isPractice: current?.isPractice || undefined,
    playedOn: origin.kind === 'history' ? origin.playedOn : undefined,
    source: wording.name(config.source),
    warnings: [...(config.warnings ?? []), ...edition.warnings, ...(warning ? [warning] : [])],
  };
  return edition.describer.view(session, current?.round);
}
