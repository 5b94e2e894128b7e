import type { ComponentChildren, JSX } from 'preact';
import { ActionButton } from './buttons.js';
import { CopyButton } from './copy-button.js';
import type { Session } from './use-session.js';

/** What can be done once a round is over. It never takes the focus, so no stray key wipes a result. */
export function ResultButtons({
  session,
  children,
}: {
  session: Session;
  children?: ComponentChildren;
}): JSX.Element {
  const { ending, actions } = session.state.view;
  return (
    <div class="buttons result">
      {actions.includes('new') && (
        <ActionButton
          session={session}
          action={{ type: 'new' }}
          label="buttonPlayAgain"
          shortcut={session.wording.say('yesWords').charAt(0).toUpperCase()}
          primary
        />
      )}
      {children}
      {ending?.share && (
        <CopyButton text={ending.share.symbols} label="buttonCopy" onRefused={session.setError} />
      )}
      {actions.includes('endMatch') && (
        <ActionButton session={session} action={{ type: 'endMatch' }} label="buttonEndMatch" />
      )}
    </div>
  );
}
