import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Button, useSwitch } from './buttons.js';
import { ConfirmContext } from './context.js';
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
  const confirm = useContext(ConfirmContext);
  const discard = async (id: string): Promise<void> => {
    setIsChoosing(false);
    if (await confirm(wording.say('roundWillBeDiscarded'), wording.say('buttonDiscard')))
      await session.send({ discard: id });
  };
  if (waiting.length === 0) return null;
  return (
    <>
      <span class="unseen">{wording.say('roundsWaiting', { count: waiting.length })}</span>
      <Button onClick={() => setIsChoosing(true)}>{wording.say('buttonResume')}</Button>
      {isChoosing && (
        <Dialog
          title={wording.say('roundsWaiting', { count: waiting.length })}
          onClose={() => setIsChoosing(false)}
        >
          <div class="choices">
            {waiting.map(({ id, description, mayBeDiscarded }) => (
              <div class="waiting">
                <Button onClick={() => resume(id)}>{description}</Button>
                {mayBeDiscarded && (
                  <Button onClick={() => discard(id)}>{wording.say('buttonDiscard')}</Button>
                )}
              </div>
            ))}
          </div>
          <Button onClick={() => setIsChoosing(false)}>{wording.say('buttonCancel')}</Button>
        </Dialog>
      )}
    </>
  );
}
