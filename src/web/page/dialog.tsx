import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Confirm, ConfirmContext, useWording } from './context.js';
import { focusControls, isDialogOpen } from './input-guard.js';

/** A modal dialog, open for as long as it is shown. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // A question may have been opened from another dialog.
    return () => void setTimeout(() => (isDialogOpen() ? opener?.focus() : focusControls()));
  }, []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

interface Asked {
  readonly question: string;
  readonly answer: string;
  readonly settle: (isSure: boolean) => void;
}

/** A question is about the game as it stood, so a new `revision` withdraws it. */
export function Confirming({
  revision,
  children,
}: {
  revision: number;
  children: ComponentChildren;
}): JSX.Element {
  const wording = useWording();
  const [asked, setAsked] = useState<Asked>();
  const confirm: Confirm = (question, answer) =>
    new Promise((settle) => setAsked({ question, answer, settle }));
  const close = (isSure: boolean): void => {
    setAsked(undefined);
    asked?.settle(isSure);
  };
  useLayoutEffect(() => close(false), [revision]);
  // Cancel comes first and so has the focus: a stray Enter loses nothing.
  return (
    <ConfirmContext.Provider value={confirm}>
      {children}
      {asked && (
        <Dialog title={wording.say('areYouSure')} onClose={() => close(false)}>
          <p>{asked.question}</p>
          <div class="buttons">
            <button onClick={() => close(false)}>{wording.say('buttonCancel')}</button>
            <button class="primary" onClick={() => close(true)}>
              {asked.answer}
            </button>
          </div>
        </Dialog>
      )}
    </ConfirmContext.Provider>
  );
}
