import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { MastermindView } from '../../../game/mastermind/view.js';
import { useKeys } from '../use-keys.js';
import type { Session } from '../use-session.js';
import { Peg } from './peg.js';
import type { Draft } from './use-draft.js';

/** The palette and its keys, for building a guess or a secret. */
export function Composer({
  session,
  draft,
}: {
  session: Session<MastermindView>;
  draft: Draft;
}): JSX.Element {
  const { table, phase, seats, hint } = session.state.view;
  const type = phase === 'secret' ? 'secret' : 'guess';
  const submitButton = useRef<HTMLButtonElement>(null);
  const submit = (): void => void (draft.code && session.act({ type, input: draft.code }));
  useEffect(() => hint && submitButton.current?.focus({ preventScroll: true }), [hint?.text]);

  useKeys((key, target) => {
    const colour = table.faces.findIndex((face) =>
      [face.key, face.symbol].some((own) => own?.toLowerCase() === key.toLowerCase()),
    );
    if (key === 'Enter') {
      // Any other control keeps its own use of Enter.
      const submits =
        draft.code &&
        (!target.closest('button, a, summary') ||
          (target.closest('.palette') && draft.cursor >= table.pegs));
      if (submits) submit();
      return Boolean(submits);
    }
    if (colour >= 0) draft.put(colour);
    else if (key === 'Backspace' || key === 'Delete') draft.erase();
    else if (key === 'ArrowLeft' || key === 'ArrowRight')
      draft.select(draft.cursor + (key === 'ArrowLeft' ? -1 : 1));
    else return false;
    submitButton.current?.focus({ preventScroll: true });
    return true;
  });

  return (
    <>
      <div
        class={`palette ${table.faces.length > 10 ? 'crowded' : ''}`}
        role="group"
        aria-label="Palette"
      >
        {table.faces.map((face, index) => (
          <button
            aria-keyshortcuts={face.key}
            title={`${face.name} (${face.key})`}
            onClick={() => draft.put(index)}
          >
            <Peg face={face} />
            {face.name !== (face.symbol ?? face.key) && (
              <small aria-hidden="true">{face.name}</small>
            )}
            {(face.image ?? face.symbol) && <kbd aria-hidden="true">{face.key}</kbd>}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button class="primary" ref={submitButton} aria-disabled={!draft.code} onClick={submit}>
          {type === 'secret' ? 'Set the secret' : 'Submit guess'}
        </button>
        <button onClick={draft.erase}>Erase</button>
        {type === 'secret' && seats.breaker === 'computer' && (
          <button onClick={() => void session.act({ type, input: '' })}>Keep it in my head</button>
        )}
      </div>
    </>
  );
}
