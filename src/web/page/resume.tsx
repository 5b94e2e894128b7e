import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, useSwitch } from './buttons.js';
import { Dialog } from './dialog.js';
import type { Session } from './use-session.js';

export function ResumeButton({ session }: { session: Session }): JSX.Element | null {
  const { wording } = session;
  const { waiting } = session.state;
  const [isChoosing, setIsChoosing] = useState(false);
  const switchTo = useSwitch(session);
  const resume = (id: string): unknown => {
    setIsChoosing(false);
    return switchTo({ resume: id }, 'buttonResume');
  };
  if (waiting.length === 0) return null;
  return (
    <>
      <span class="unseen">{wording.say('roundsWaiting', { count: waiting.length })}</span>
      <Button onClick={() => (waiting.length === 1 ? resume(waiting[0]!.id) : setIsChoosing(true))}>
        {wording.say('buttonResume')}
      </Button>
      {isChoosing && (
        <Dialog
          title={wording.say('roundsWaiting', { count: waiting.length })}
          onClose={() => setIsChoosing(false)}
        >
          <div class="choices">
            {waiting.map(({ id, description }) => (
              <Button onClick={() => resume(id)}>{description}</Button>
            ))}
          </div>
          <Button onClick={() => setIsChoosing(false)}>{wording.say('buttonCancel')}</Button>
        </Dialog>
      )}
    </>
  );
}
