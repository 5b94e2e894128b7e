import { useEffect, useRef, useState } from 'preact/hooks';
import type { Action, View } from '../../game/game.js';
import type { Order, State } from '../protocol.js';
import { GONE, type Reply, STALE, call } from './api.js';

/** Often enough to follow another tab, and to notice that the server has stopped. */
const POLL_MS = 1_500;
const STEP_MS = 600;

export interface Session<V extends View> {
  readonly state: State<V>;
  readonly error: string;
  readonly waiting: boolean;
  /** Each gives the reason for a refusal, or an empty string. */
  readonly send: (order: Order) => Promise<string>;
  readonly act: (action: Action) => Promise<string>;
}

/** The server's state of one game, kept up to date. `session` is missing until it has loaded. */
export function useSession<V extends View>(
  game: V['game'],
): { session?: Session<V>; gone: string } {
  const [state, setState] = useState<State<V>>();
  const [error, setError] = useState('');
  const [gone, setGone] = useState('');
  const [waiting, setWaiting] = useState(false);
  const latest = useRef<State<V> | undefined>(undefined);
  const isSending = useRef(false);

  function take(reply: Reply<State<V>>): void {
    setGone(!reply.ok && reply.status === GONE ? reply.error : '');
    if (!reply.ok || reply.value.revision < (latest.current?.revision ?? 0)) return;
    if (reply.value.revision !== latest.current?.revision) setError('');
    setState((latest.current = reply.value));
  }

  async function send(order: Order): Promise<string> {
    if (isSending.current) return 'The last move is still being played.';
    setWaiting((isSending.current = true));
    setError('');
    const reply = await call<State<V>>(game, { ...order, revision: latest.current?.revision });
    take(reply.ok ? reply : await call(game));
    setWaiting((isSending.current = false));
    if (reply.ok) return '';
    // When two tabs watch the computer, one of them always asks too late.
    const isLateStep = reply.status === STALE && 'act' in order && order.act.type === 'step';
    if (reply.status !== GONE && !isLateStep && !('start' in order)) setError(reply.error);
    return reply.error;
  }

  useEffect(() => {
    const refresh = (): void => void call<State<V>>(game).then(take);
    const timer = setInterval(refresh, POLL_MS);
    refresh();
    return () => clearInterval(timer);
  }, [game]);

  useEffect(() => {
    if (state?.view.phase !== 'computer' || state.busy || waiting || error || gone)
      return undefined;
    const timer = setTimeout(() => void send({ act: { type: 'step' } }), STEP_MS);
    return () => clearTimeout(timer);
  }, [state?.revision, state?.busy, waiting, error, gone]);

  const act = (action: Action): Promise<string> => send({ act: action });
  return { gone, session: state && { state, error, waiting: waiting || state.busy, send, act } };
}
