import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameName } from '../../config/games.js';
import { type Result, fail } from '../../core/result.js';
import type { Action } from '../../session/actions.js';
import type { GameView } from '../../session/view.js';
import type { Catalogue } from '../../wording/catalogue.js';
import { Formatter, type Wording } from '../../wording/wording.js';
import type { Order, State } from '../protocol.js';
import { GONE, LOCKED, type Reply, STALE, call } from './api.js';
import { isDialogOpen } from './input-guard.js';

/** Often enough to follow another tab, and to notice that the server has stopped. */
const POLL_MS = 1_500;
const STEP_MS = 600;

export interface Session<V extends GameView = GameView> {
  readonly state: State<V>;
  readonly wording: Wording;
  readonly error: string;
  readonly isGone: boolean;
  readonly isWaiting: boolean;
  /** Whether the computer's turn waits for the person to read what was said. */
  readonly isPaused: boolean;
  /** Gives the new state, or why the order was refused. */
  readonly send: (order: Order) => Promise<Result<State<V>>>;
  readonly act: (action: Action) => Promise<Result<State<V>>>;
  readonly setError: (error: string) => void;
}

/** The server's state of one game, kept up to date. `undefined` until it has loaded. */
export function useSession(game: GameName): Session | undefined {
  const [shown, setShown] = useState<{ state: State; wording: Wording }>();
  const [error, setError] = useState('');
  const [isGone, setIsGone] = useState(false);
  const [sending, setSending] = useState(0);
  const latest = useRef(shown);
  const queue = useRef<Promise<Result<State>> | undefined>(undefined);
  const open = useRef(game);
  open.current = game;

  async function take(reply: Reply<State>): Promise<void> {
    setIsGone(!reply.ok && reply.status === GONE);
    if (!reply.ok && reply.status === LOCKED) setError(reply.error!);
    if (!reply.ok) return;
    const state = reply.value;
    const wording = await wordingFor(state, latest.current);
    const known = latest.current?.state.view.game === game ? latest.current.state.revision : 0;
    if (!wording || open.current !== game || state.revision < known) return;
    if (state.revision !== known) setError('');
    setShown((latest.current = { state, wording }));
  }

  async function post(order: Order): Promise<Result<State>> {
    const { state, wording } = latest.current!;
    const reply = await call<State>(game, { ...order, revision: state.revision });
    const now = reply.ok ? reply : await call<State>(game);
    await take(now);
    if (reply.ok) return reply;
    // The order may have arrived, and only its response been lost.
    if (reply.status === GONE && now.ok && now.value.revision > state.revision) return now;
    const reason = reply.error ?? wording.say('requestFailed');
    // When two tabs watch the computer, one of them always asks too late.
    if (!(reply.status === STALE && 'act' in order && order.act.type === 'step')) setError(reason);
    return fail(reason);
  }

  /** A quick player's guesses, notes and undos wait their turn. Any other order is for the board as it was seen. */
  async function send(order: Order): Promise<Result<State>> {
    const earlier = queue.current;
    const mayWait =
      'act' in order &&
      ['guess', 'cross', 'certain', 'not', 'undo', 'redo', 'count', 'clue'].includes(
        order.act.type,
      );
    if (earlier && !mayWait) {
      setError(latest.current!.wording.say('stillThinking'));
      return fail('');
    }
    setError('');
    setSending((count) => count + 1);
    const isStillWanted = (): boolean => !earlier || latest.current!.state.view.phase === 'guess';
    const sent: Promise<Result<State>> = Promise.resolve(earlier).then(() =>
      isStillWanted() ? post(order) : fail(''),
    );
    queue.current = sent;
    const result = await sent;
    if (queue.current === sent) queue.current = undefined;
    setSending((count) => count - 1);
    return result;
  }

  useEffect(() => {
    const refresh = (): void => void call<State>(game).then(take);
    const timer = setInterval(refresh, POLL_MS);
    refresh();
    return () => clearInterval(timer);
  }, [game]);

  const state = shown?.state.view.game === game ? shown.state : undefined;
  const isWaiting = sending > 0 || Boolean(state?.busy);
  const isComputers = state?.view.phase === 'computer';
  const isPaused = isComputers && (error !== '' || state.view.events.includes('audited'));
  useEffect(() => {
    if (!isComputers || isPaused || isWaiting || isGone) return undefined;
    const step = (): unknown => isDialogOpen() || send({ act: { type: 'step' } });
    const timer = setInterval(step, STEP_MS);
    return () => clearInterval(timer);
  }, [state?.revision, isComputers, isPaused, isWaiting, isGone]);

  const act = (action: Action): Promise<Result<State>> => send({ act: action });
  return shown && { ...shown, error, isGone, isWaiting, isPaused, send, act, setError };
}

/** Each session has its own `messages`. */
async function wordingFor(
  state: State,
  before?: { state: State; wording: Wording },
): Promise<Wording | undefined> {
  const versionOf = ({ view, sessionId, language }: State): string =>
    `${view.game} ${sessionId} ${language}`;
  if (before && versionOf(before.state) === versionOf(state)) return before.wording;
  const reply = await call<Catalogue>(`${state.view.game}/wording`);
  return reply.ok ? new Formatter(() => reply.value) : undefined;
}
