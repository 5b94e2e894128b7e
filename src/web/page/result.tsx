import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ActionButton, Button } from './buttons.js';
import type { Session } from './use-session.js';

/** What can be done once a round is over. It never takes the focus, so no stray key wipes a result. */
export function ResultButtons({
  session,
  children,
}: {
  session: Session;
  children?: ComponentChildren;
}): JSX.Element {
  const { wording, state } = session;
  const { ending, actions } = state.view;
  const [isCopied, setIsCopied] = useState(false);
  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      session.setError(wording.say('copyFailed'));
    }
  }
  return (
    <div class="buttons result">
      <ActionButton session={session} action={{ type: 'new' }} label="buttonPlayAgain" primary />
      {children}
      {ending?.share && (
        <Button onClick={() => copy(ending.share!.symbols)}>
          {wording.say(isCopied ? 'buttonCopied' : 'buttonCopy')}
        </Button>
      )}
      {actions.includes('endMatch') && (
        <ActionButton session={session} action={{ type: 'endMatch' }} label="buttonEndMatch" />
      )}
    </div>
  );
}
