import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HangmanView } from '../../../hangman/view.js';
import { Button } from '../buttons.js';
import { Dialog } from '../dialog.js';
import type { Session } from '../use-session.js';

/** The button and the dialog for guessing the whole word. */
export function WholeWord({ session }: { session: Session<HangmanView> }): JSX.Element {
  const { wording } = session;
  const [isOpen, setIsOpen] = useState(false);

  function submit(event: Event): void {
    event.preventDefault();
    const input = new FormData(event.currentTarget as HTMLFormElement).get('word') as string;
    setIsOpen(false);
    void session.act({ type: 'word', input });
  }

  return (
    <>
      <Button enabled={session.state.view.actions.includes('word')} onClick={() => setIsOpen(true)}>
        {wording.say('buttonWholeWord')}
      </Button>
      {isOpen && (
        <Dialog title={wording.say('buttonWholeWord')} onClose={() => setIsOpen(false)}>
          <form onSubmit={submit}>
            <label>
              {wording.say('helpWord')}
              <input name="word" dir="auto" required autocomplete="off" spellcheck={false} />
            </label>
            <div class="buttons">
              <button class="primary">{wording.say('buttonSubmit')}</button>
              <Button onClick={() => setIsOpen(false)}>{wording.say('buttonCancel')}</Button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
