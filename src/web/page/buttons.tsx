import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type Result, fail } from '../../core/result.js';
import type { Action, ActionType } from '../../session/actions.js';
import { isTemporary } from '../../session/choice.js';
import { sessionsEndedBySwitch, warningOnEnding, warningOnLeaving } from '../../session/leaving.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Order } from '../protocol.js';
import { ConfirmContext } from './context.js';
import { isTypingOn } from './input-guard.js';
import { useKeys } from './use-keys.js';
import type { Session } from './use-session.js';

/** Not `disabled`, which would throw a keyboard user's focus away. With a reason, a click gives it. */
export function Button({
  onClick,
  enabled = true,
  reason,
  onRefused,
  children,
  ...rest
}: {
  onClick: () => unknown;
  enabled?: boolean;
  reason?: string;
  onRefused?: (reason: string) => void;
  children: ComponentChildren;
  class?: string;
  'data-repeats'?: boolean;
  'aria-pressed'?: boolean;
  'aria-label'?: string;
  'aria-keyshortcuts'?: string;
}): JSX.Element {
  const click = (): unknown => (enabled ? onClick() : reason && onRefused?.(reason));
  return (
    <button
      type="button"
      aria-disabled={!enabled}
      title={enabled ? undefined : reason}
      onClick={click}
      {...rest}
    >
      {children}
    </button>
  );
}

/** A second press of these is meant, however soon it comes. */
const REPEATABLE: readonly ActionType[] = ['undo', 'redo', 'count', 'clue'];

/** Asks first where the action would end a begun round or a match. */
export function ActionButton({
  session,
  action,
  label,
  primary,
  shortcut,
  onClick = () => session.act(action),
}: {
  session: Session;
  action: Action;
  label: PhraseKey;
  primary?: boolean;
  /** A capital letter, whose key presses the button. */
  shortcut?: string;
  onClick?: () => unknown;
}): JSX.Element {
  const confirm = useContext(ConfirmContext);
  const {
    wording,
    state: { view },
  } = session;
  const warning = warningOnEnding(view, action.type);
  const click = async (): Promise<unknown> =>
    (!warning || (await confirm(wording.say(warning), wording.say(label)))) && onClick();
  const isEnabled = view.actions.includes(action.type);
  useKeys((key) => {
    const isPressed = isEnabled && key.toUpperCase() === shortcut && !isTypingOn();
    if (isPressed) void click();
    return isPressed;
  });
  return (
    <Button
      class={primary ? 'primary' : undefined}
      enabled={isEnabled}
      aria-keyshortcuts={shortcut}
      reason={view.refusals[action.type]}
      onRefused={session.setError}
      onClick={click}
      data-repeats={REPEATABLE.includes(action.type) || undefined}
    >
      {wording.say(label)}
    </Button>
  );
}

/** Opens another session, after asking where a round or a match would be put away. */
export function useSwitch(
  session: Session,
): (order: Order, label: PhraseKey) => Promise<Result<unknown>> {
  const confirm = useContext(ConfirmContext);
  const { wording, state } = session;
  return async (order, label) => {
    const warning = warningOnLeaving(
      sessionsEndedBySwitch(state, 'start' in order && isTemporary(order.start)),
    );
    if (warning && !(await confirm(wording.say(warning), wording.say(label)))) return fail('');
    return session.send(order);
  };
}
